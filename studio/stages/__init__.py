"""Tools for designing stages. Run with scripts/stages."""
