"""A person's turn: it draws the seat's view, and turns input into the seat's commands."""
