"""What is read and written as text: board text and the game record."""
