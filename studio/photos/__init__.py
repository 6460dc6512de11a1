"""Pictures taken of the real page."""
