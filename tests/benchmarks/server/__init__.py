"""Benchmarks of a real server on loopback."""
