"""Reading each mod, and laying one over another."""
