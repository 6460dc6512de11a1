"""The ways to play, one file each."""
