"""The game in play: taps, tools and the review."""
