"""Any other game, played with the journal's own tools."""
