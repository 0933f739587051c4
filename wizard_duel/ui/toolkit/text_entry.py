"""A short text that the player types, such as an answer or a seed."""

from dataclasses import dataclass
from string import ascii_uppercase


@dataclass
class TextEntry:
    prompt: str
    longest: int
    alphabet: str = ascii_uppercase
    text: str = ""

    def type(self, character: str) -> bool:
        """Whether it was taken."""
        taken = character in self.alphabet and len(self.text) < self.longest
        self.text += character * taken
        return taken

    def erase(self) -> None:
        self.text = self.text[:-1]
