"""Screenshots of the real page. Run with scripts/pictures."""
