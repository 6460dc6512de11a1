"""Commands in, views out: all that the page talks to."""
