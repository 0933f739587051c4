"""Reading each mod, and applying one over another."""
