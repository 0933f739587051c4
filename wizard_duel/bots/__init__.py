"""Example bots, written against the public API alone."""
