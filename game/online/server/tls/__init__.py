"""TLS for a table that runs on the host's computer, and the host's consent to plaintext."""
