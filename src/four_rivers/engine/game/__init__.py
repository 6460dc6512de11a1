"""One game on a table: its rules, actions, score and medals."""
