"""The pages that open from anywhere, even in the middle of a duel."""
