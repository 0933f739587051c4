"""The art of the game, drawn as SVG and rendered to assets/."""
