"""Reads YAML into any specs, and reports each problem with its file and line."""
