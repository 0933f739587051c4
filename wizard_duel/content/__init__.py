"""YAML to specs, and problems with their file and line."""
