"""The web server: the built page, accounts, sync and rankings."""
