"""The table: its tiles, paths, obstacles and movement."""
