"""The real page, measured in Chromium."""
