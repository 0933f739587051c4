"""The pictures of relics and potions. Each module has `PICTURES`: by id, pieces of SVG from back to front."""
