"""What every game is built from: turns, questions, choices, dice and `GameSystem`."""
