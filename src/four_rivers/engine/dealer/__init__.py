"""Deals and shuffles, each with a solution that has been replayed.

A seed must deal the same board for good, so every random draw in this package is fixed, and
nothing here depends on the solver.
"""
