"""The expert bot, and the beliefs, features and network that it shares with the coach."""
