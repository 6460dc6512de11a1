"""What the tests, the benchmarks and the studio share to drive the game."""
