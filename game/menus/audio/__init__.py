"""The dialogs about speech, screen readers, sounds and the player's voice."""
