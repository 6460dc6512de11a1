"""The Python game, measured without a browser or a server."""
