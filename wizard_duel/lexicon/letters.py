"""The letters that tiles can show."""

from string import ascii_uppercase

ALPHABET = ascii_uppercase
WILD = "?"
