"""The coach: one value for each legal move, from one seat's view, and the analysis using it."""
