"""Measures hands-free play: self-hearing, interruption, and recovery."""
