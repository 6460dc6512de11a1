"""What a sync sends and answers, and the rules that need no database."""
