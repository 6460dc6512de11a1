"""The save: the profile and the games in progress."""
