# English. docs/languages.md explains each key.
words:
  language:
    code: en
    name: English
    alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZ
    vowels: AEIOU
    rare_letters: JQXZ
    awkward_letters: JQVWXZ
    plural_endings: [S, ES]
    other_endings: [ED, ING, IES]

rules:
  letter_values: {A: 1, B: 3, C: 2, D: 2, E: 1, F: 2, G: 3, H: 1, I: 1, J: 5, K: 3, L: 2, M: 2,
                  N: 1, O: 1, P: 3, Q: 5, R: 1, S: 1, T: 1, U: 2, V: 3, W: 2, X: 5, Y: 2, Z: 5}
  # Per 100 letters of text.
  letter_frequencies: {A: 8.34, B: 1.54, C: 2.73, D: 4.14, E: 12.60, F: 2.03, G: 1.92, H: 6.11, I: 6.71,
                       J: 0.23, K: 0.87, L: 4.24, M: 2.53, N: 6.80, O: 7.70, P: 1.66, Q: 0.09, R: 5.68,
                       S: 6.11, T: 9.37, U: 2.85, V: 1.06, W: 2.34, X: 0.20, Y: 2.04, Z: 0.06}
