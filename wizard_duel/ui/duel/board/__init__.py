"""The duel as it is shown: plain state, which playback changes and the painters read."""
