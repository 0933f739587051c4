"""Scripts that build the shipped words, art and sound."""
