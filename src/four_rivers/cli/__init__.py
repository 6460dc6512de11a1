"""The `four-rivers` command."""
