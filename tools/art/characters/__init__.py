"""One module per character, each with a `CHARACTER`; the module's name is the sprite's name."""
