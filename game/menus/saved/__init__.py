"""The saved-games menus: listing, search, actions on one game, and progress statistics."""
