"""Keeps the packs of assets/languages/ whole: their catalogues, lists and counterparts of English."""
