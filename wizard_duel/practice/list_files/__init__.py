"""Reads a class's list of words from the file that a teacher has: text, Markdown, a sheet or a handout."""
