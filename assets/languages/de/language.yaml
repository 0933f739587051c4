# German. docs/languages.md explains each key.
words:
  language:
    code: de
    name: Deutsch
    alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ
    vowels: AEIOUÄÖÜ
    keys: {"'": Ä, ";": Ö, "[": Ü}
    rare_letters: JQXZ
    awkward_letters: JQVXYÄÖÜ
    plural_endings: [E, N, S, EN, ER, ES, EM]
    other_endings: [TEN, TEST, TET, STE]

rules:
  # A word of the tiers is worth about as much as an English one of its length.
  letter_values: {A: 1, B: 2, C: 2, D: 2, E: 1, F: 3, G: 2, H: 1, I: 1, J: 5, K: 3, L: 2, M: 2, N: 1, O: 2,
                  P: 3, Q: 5, R: 1, S: 1, T: 1, U: 2, V: 4, W: 3, X: 5, Y: 5, Z: 3, Ä: 3, Ö: 4, Ü: 3}
  # Per 100 letters of the tiers' words of up to eight letters.
  letter_frequencies: {A: 6.36, B: 2.79, C: 2.40, D: 2.29, E: 15.92, F: 2.28, G: 3.80, H: 3.99, I: 5.55,
                       J: 0.19, K: 2.45, L: 5.09, M: 2.59, N: 8.47, O: 3.15, P: 1.76, Q: 0.06, R: 7.82,
                       S: 6.22, T: 7.65, U: 3.43, V: 0.76, W: 1.15, X: 0.14, Y: 0.21, Z: 1.26, Ä: 0.94,
                       Ö: 0.46, Ü: 0.85}
