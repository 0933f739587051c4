"""Builds the word lists in assets/words/ from SCOWL and the lists in this folder."""
