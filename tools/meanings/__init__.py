"""Builds the English meanings from WordNet and our own lists."""
