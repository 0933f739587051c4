"""What the Tower's screens are made of: cards, the bar, the map and small dialogs."""
