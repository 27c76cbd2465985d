"""Speech output, sound effects and speech recognition. This package never imports `game`."""
