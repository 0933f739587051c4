"""A screen for each phase of a run."""
