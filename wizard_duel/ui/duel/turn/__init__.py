"""A person's turn: the word in the making, and what the desk says of it."""
