"""Parsing: turns an input line into tokens and intents, and executes nothing."""
