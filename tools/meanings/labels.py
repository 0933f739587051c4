"""Reads our own lists in this folder."""

import re
from pathlib import Path


def read_lines(name: str) -> list[str]:
    """The lines of `name`.txt, without blank ones and `#` comments."""
    text = (Path(__file__).parent / f"{name}.txt").read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def read_section(name: str, heading: str) -> list[str]:
    """The entries under `[heading]`, which commas and line ends divide."""
    sections = dict(re.findall(r"\[(.+?)\]([^[]*)", "\n".join(read_lines(name))))
    return [entry.strip() for entry in re.split("[,\n]", sections[heading]) if entry.strip()]
