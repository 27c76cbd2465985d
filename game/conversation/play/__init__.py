"""Playing a match from one seat: its history, its events and its turns."""
