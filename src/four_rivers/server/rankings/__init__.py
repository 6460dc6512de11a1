"""Checking the records that are entered for rankings, and the rankings' names."""
