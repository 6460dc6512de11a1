"""Tools for designing stages."""
