"""Builds the word lists in assets/languages/de/ from tanglet-data, wordfreq and this folder."""
