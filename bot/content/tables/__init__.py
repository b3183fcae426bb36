"""Players' own tables: reading them from whatever they arrive as, and rolling on them."""
