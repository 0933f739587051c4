"""The screens of a run."""
