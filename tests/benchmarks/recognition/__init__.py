"""The benchmarks of speech recognition, and the calibration of its confidence."""
