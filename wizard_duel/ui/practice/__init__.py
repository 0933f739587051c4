"""Spelling lists, practice and its results."""
