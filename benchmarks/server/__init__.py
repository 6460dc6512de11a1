"""The sync server, measured under load."""
