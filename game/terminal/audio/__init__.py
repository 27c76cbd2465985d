"""Connects the conversation to speech output, sound effects and speech recognition."""
