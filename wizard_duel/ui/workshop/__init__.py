"""The screens for modders."""
