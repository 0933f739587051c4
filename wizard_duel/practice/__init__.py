"""Spelling lists, the adventure in which a pupil practises one, and the results."""
