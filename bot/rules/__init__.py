"""The rules as pure functions: no Discord, database, clock or global randomness."""
