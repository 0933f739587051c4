"""Builds the word lists in assets/languages/es/ from hunspell-es, wordfreq and the lists in this folder."""
