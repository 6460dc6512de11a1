"""Plays the built page in Chromium, Firefox and WebKit."""
