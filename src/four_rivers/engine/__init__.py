"""The rules of the game: no input or output, no clock, and no chance but a seed."""
