"""Builds the word lists in assets/languages/fr/ from hunspell-fr-classical, wordfreq and this folder."""
