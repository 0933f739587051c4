"""Reads YAML into any specs, and words each problem with its file and line."""
