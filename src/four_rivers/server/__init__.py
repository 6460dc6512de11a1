"""The web server, and the built page that it serves."""
