"""Dialogs for matches against bots on the local computer, including the tutorial."""
