"""Duels for guests in browsers. The host alone runs the rules, and a page draws what it is sent."""
