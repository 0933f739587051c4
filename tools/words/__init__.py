"""Builds the word lists in assets/languages/en/ from SCOWL and the lists in this folder."""
