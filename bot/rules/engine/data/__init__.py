"""The models of what data/ holds, and the rules for drawing from it."""
