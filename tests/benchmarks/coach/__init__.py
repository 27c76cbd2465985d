"""Benchmarks of the coach's strength, accuracy and speed."""
