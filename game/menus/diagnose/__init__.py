"""The checklist that a player answers by ear, and the report that they can send."""
