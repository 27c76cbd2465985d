"""Localization: each language's Fluent catalogues and word lists. It never imports `parsing`."""
