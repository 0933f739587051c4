"""The window. The only importer of Arcade, and it holds no rules."""
