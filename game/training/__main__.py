"""Train a network, or measure the expert's exploitability: python -m game.training."""

import os

# Idle BLAS threads spin, and would compete for cores with the rollouts.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from game.training.cli import main

if __name__ == "__main__":
    main()
