"""Calypso: heroes, the Strive Move and Secrets."""
