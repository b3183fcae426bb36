"""Questions as Discord's buttons, menus and forms, and presses read back."""
