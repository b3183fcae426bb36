"""Cards as embeds, controls and their router, autocomplete, and Discord's limits."""
