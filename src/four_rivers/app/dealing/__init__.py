"""Starting games, and dealing the next table ahead of time."""
