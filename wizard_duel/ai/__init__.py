"""Computer players, and the hints and advice that use their scoring."""
