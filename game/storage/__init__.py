"""The player's files: match records, transcripts, settings and the other JSON stores."""
