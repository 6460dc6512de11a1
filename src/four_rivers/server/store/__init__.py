"""What the server keeps in its database. Each function works within its caller's transaction."""
