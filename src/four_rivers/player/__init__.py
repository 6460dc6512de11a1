"""What a player has won and owns, in a form that merges."""
