"""The main menu and its submenus, as dialogs."""
