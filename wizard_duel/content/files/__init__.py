"""The files that mods are made of: folders and zips, pictures, and lists of words."""
