"""The River Campaign: its stage files, and what reads them."""
