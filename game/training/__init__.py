"""Training for the expert and the coach. The game never imports this package, numpy or numba."""
