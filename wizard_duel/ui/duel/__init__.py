"""The duel on screen: the board, which follows events, and the controls for spelling."""
