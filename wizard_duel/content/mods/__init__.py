"""Finding, switching and starting mods."""
