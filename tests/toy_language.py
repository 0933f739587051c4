"""A mod that adds a language of twelve Greek letters, whose words are its syllables strung together."""

from itertools import product

from wizard_duel.lexicon import THEMES

VOWELS, CONSONANTS = "ΑΕΙΟ", "ΓΔΛΞΠΣΦΨ"
ALPHABET = "".join(sorted(VOWELS + CONSONANTS))
_SYLLABLES = ["".join(pair) for pair in product(CONSONANTS, VOWELS)]
BASIC = [syllable + last for syllable in _SYLLABLES for last in CONSONANTS]
EVERYDAY = ["".join(pair) for pair in product(_SYLLABLES, repeat=2)]
COMMON = [word + "Σ" for word in EVERYDAY]
ACCEPTED, SLUR, RUDE = "ΨΨΨΑ", "ΞΞΞ", BASIC[-1]

YAML = f"""\
words:
  language:
    code: toy
    name: Παιχνίδι
    alphabet: {ALPHABET}
    vowels: {VOWELS}
    keys: {{a: Α, g: Γ}}
    lists:
      basic: basic.txt
      everyday: everyday.txt
      common: common.txt
      accepted: [{ACCEPTED}]
      refused: [{SLUR}]
      sensitive: [{RUDE}]
rules:
  letter_values: {{{", ".join(f"{each}: {1 if each in VOWELS else 2}" for each in ALPHABET)}}}
  letter_frequencies: {{{", ".join(f"{each}: {2 if each in VOWELS else 1}" for each in ALPHABET)}}}
"""
_THEMES = "".join(f"      {name}: [{', '.join(EVERYDAY[at::12])}]\n" for at, name in enumerate(THEMES))
WITH_THEMES = YAML.replace("rules:", f"    themes:\n{_THEMES}rules:")
CATALOGUE = """\
msgid "Settings"
msgstr "Ρυθμίσεις"

msgid "Seed {seed}."
msgstr "Σπόρος {seed}."

msgctxt "name"
msgid "Pip Quickwick"
msgstr "Πιπ"

msgctxt "typed in the terminal"
msgid "quit"
msgstr "έξοδος"
"""


def write_toy_language(folder, text=YAML, catalogue=CATALOGUE):
    folder.mkdir(parents=True, exist_ok=True)
    lists = {"basic.txt": BASIC, "everyday.txt": EVERYDAY, "common.txt": COMMON}
    files = {name: "\n".join(words).lower() for name, words in lists.items()}
    for name, content in (files | {"language.yaml": text, "menus.po": catalogue}).items():
        (folder / name).write_text(content, encoding="utf-8")
    return folder
