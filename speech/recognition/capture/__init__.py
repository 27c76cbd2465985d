"""Audio capture: the microphone, and the gate that keeps the game's own output out of it."""
