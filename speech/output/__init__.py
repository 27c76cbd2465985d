"""Speech output and sound effects: the back ends that queue work for the engines."""
