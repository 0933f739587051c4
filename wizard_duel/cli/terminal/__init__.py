"""A whole duel in plain lines, with no colour or cursor movement, for screen readers and SSH."""
