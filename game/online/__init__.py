"""Online play. The server runs the conversation for each seat, and clients relay its lines."""
