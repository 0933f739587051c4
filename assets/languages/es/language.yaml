# Spanish. docs/languages.md explains each key.
words:
  language:
    code: es
    name: Español
    alphabet: ABCDEFGHIJKLMNÑOPQRSTUVWXYZ
    vowels: AEIOU
    keys: {";": Ñ, "~": Ñ}
    rare_letters: JKÑQWXZ
    awkward_letters: JKÑQWXYZ
    plural_endings: [S, ES]
    other_endings: [ANDO, ENDO, ABA, ABAN, ABAS, AMOS, EMOS, IMOS, ARON, ERON, ASTE, ISTE, AIS, EIS, CES]

rules:
  # A word of the tiers is worth about as much as an English one of its length.
  letter_values: {A: 1, B: 3, C: 2, D: 2, E: 1, F: 3, G: 3, H: 3, I: 1, J: 4, K: 5, L: 2, M: 2, N: 1,
                  Ñ: 5, O: 1, P: 2, Q: 5, R: 1, S: 1, T: 2, U: 2, V: 3, W: 5, X: 5, Y: 4, Z: 4}
  # Per 100 letters of the tiers' words of up to eight letters.
  letter_frequencies: {A: 15.27, B: 1.99, C: 4.82, D: 4.15, E: 9.64, F: 1.03, G: 1.80, H: 0.91, I: 7.24,
                       J: 0.72, K: 0.03, L: 4.44, M: 2.85, N: 5.69, Ñ: 0.26, O: 9.69, P: 2.67, Q: 0.29,
                       R: 8.38, S: 7.47, T: 4.88, U: 3.34, V: 1.39, W: 0.01, X: 0.22, Y: 0.23, Z: 0.59}
