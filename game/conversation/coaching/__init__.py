"""The coach's dialogs and commands: advice, odds, the review of mistakes, and drills."""
