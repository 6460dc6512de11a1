"""What every mode is built from."""
