"""The ways to play, one file each. Other code asks a mode, and never asks which mode it is."""
