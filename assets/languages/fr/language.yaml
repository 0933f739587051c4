# French. docs/languages.md explains each key.
words:
  language:
    code: fr
    name: Français
    alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZ
    vowels: AEIOU
    rare_letters: JQXZ
    awkward_letters: JKQWXYZ
    plural_endings: [S, X, E, ES]
    other_endings: [EZ, ONS, AIS, AIT, ANT, IENT, ERA, ERAI, RONT]

rules:
  # A word of the tiers is worth about as much as an English one of its length.
  letter_values: {A: 1, B: 3, C: 2, D: 2, E: 1, F: 3, G: 3, H: 3, I: 1, J: 4, K: 5, L: 2, M: 2, N: 1, O: 2,
                  P: 2, Q: 4, R: 1, S: 1, T: 1, U: 2, V: 3, W: 5, X: 4, Y: 4, Z: 4}
  # Per 100 letters of the tiers' words of up to eight letters.
  letter_frequencies: {A: 8.12, B: 1.75, C: 4.01, D: 2.42, E: 16.97, F: 1.56, G: 2.02, H: 1.25, I: 7.67,
                       J: 0.28, K: 0.17, L: 4.36, M: 2.76, N: 6.21, O: 5.81, P: 2.88, Q: 0.49, R: 8.81,
                       S: 7.88, T: 6.58, U: 4.97, V: 1.69, W: 0.04, X: 0.53, Y: 0.44, Z: 0.34}
