"""Whether a table can be won: behind `solve`, the Compass, Rewind and the review."""
