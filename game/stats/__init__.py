"""Rebuildable data that is derived from the records: identities, outcomes and scores."""
