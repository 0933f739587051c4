"""The duel on screen: the board that follows events, and the desk at which people spell."""
