"""Speed and quality against their targets. Run with scripts/bench."""
