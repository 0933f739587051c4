# The wizards' rules and ways, for Spanish words. docs/languages.md gives the reasons for the counterparts.
# A list replaces the one in config/ whole, and `letter_odds` merges with it, so 1 undoes an English letter's odds.
wizards:
  morwen:
    traits:
      - {name: Vowel Broth, when: {min_vowels: 3, max_length: 5}, effects: {poison: 3}}
  isolde:
    traits:
      - {name: Cold Shoulder, when: {lacks: A, min_length: 4}, effects: {damage_percent: 40}}
  vesper:
    traits:
      - {name: Last Rites, when: {ends_with: [L, N, R]}, effects: {damage_percent: 25, drain_percent: 25}}
    health: 110
  rook:
    traits:
      - {name: Shiny Things, when: {holds: [B, F, G, H, J, Ñ, Q, V, X, Y, Z]}, per: held, effects: {power: 6}}
  bramble:
    traits:
      - {name: New Growth, when: {ends_with: [AR, ER, IR, NDO]}, effects: {damage_percent: 30, heal: 3}}
  basalt:
    traits:
      - {name: Hard Words, when: {max_vowels: 2, min_length: 5}, effects: {power: 4}}
    health: 94
  jinx:
    traits:
      - {name: Double Trouble, when: {holds: [CH, GU, LL, QU, RR]}, effects: {damage_percent: 100}}

campaign:
  ways:
    latinate:
      traits:
        - {when: {ends_with: [ION, AL, ICA, ICO, IVO]}, effects: {multiply: 2.5}}
    crackle:
      traits:
        - {when: {starts_with: [BL, BR, CL, CR, FL, FR]}, effects: {multiply: 2.5}}
    thick_broth:
      traits:
        - {when: {min_vowels: 4, max_length: 6}, effects: {multiply: 2.75}}
    dumplings:
      traits:
        - {when: {holds: [IA, IE, IO, UA, UE]}, effects: {multiply: 2.1}}
    second_exile:
      traits:
        - {when: {lacks: [A, E], min_length: 4}, effects: {multiply: 2}}
      flavour: E was seen talking to it.
    royal_train:
      traits:
        - {when: {lacks: A, min_length: 6}, effects: {multiply: 2.1}}
    royal_i:
      traits:
        - {when: {lacks: A, tile: {letters: [I]}}, per: tile, effects: {multiply: 1.7}}
      flavour: It stands as straight as she does.
    hoarfrost:
      traits:
        - {when: {lacks: A, tile_types: [FROST]}, effects: {multiply: 2}}
    proclamation:
      traits:
        - {when: {event: chant_landed, lacks: A}, effects: {multiply: 2.1}}
    epitaph:
      traits:
        - {when: {ends_with: [L, N, R], min_length: 6}, effects: {multiply: 2}}
    last_breath:
      traits:
        - {when: {ends_with: [L, N, R], enemy_health_below: 50}, effects: {multiply: 2.5}}
    nightfall:
      traits:
        - {when: {ends_with: [L, N, R], even_round: true}, effects: {multiply: 2.75}}
    crown_jewel:
      traits:
        - {when: {holds: [Ñ, Q, X, Y]}, effects: {multiply: 2.5}}
      letter_odds: {J: 1, Z: 1, Ñ: 2, Q: 2, X: 2, Y: 2}
    open_window:
      traits:
        - {when: {ends_with: O}, effects: {multiply: 1.7}}
      flavour: "A round one, at the end of the word."
    evergreen:
      traits:
        - {when: {ends_with: [NDO, NTE]}, effects: {multiply: 3.25}}
      letter_odds: {G: 1, N: 1.5, D: 1.5}
    deep_roots:
      traits:
        - {when: {starts_with: [DE, IN, RE]}, effects: {multiply: 2.6}}
    perennial:
      traits:
        - {when: {ends_with: [AR, ER, IR, NDO], at_least: {turn: 2}}, effects: {multiply: 2.75}}
    seed_heads:
      traits:
        - {when: {ends_with: [ES, OS]}, effects: {multiply: 2}}
    bedrock:
      traits:
        - {when: {max_vowels: 2}, per: consonant, effects: {multiply: 1.22}}
    thud:
      traits:
        - {when: {ends_with: [D, L, Z]}, effects: {multiply: 2.1}}
    landslide:
      traits:
        - {when: {at_least: {consonant: 4}, max_vowels: 2}, effects: {multiply: 1.9}}
    stone_wall:
      traits:
        - {when: {tile_types: [DEF+], max_vowels: 2}, effects: {multiply: 2.1}}
    hmph:
      traits:
        - {when: {max_vowels: 1, min_length: 4}, effects: {multiply: 4}}
      letter_odds: {Y: 1, L: 1.5, R: 1.5}
      flavour: TREN. FLOR. PLAN.
    twins:
      traits:
        - {when: {holds: [CH, GU, LL, QU, RR]}, effects: {multiply: 1.75}}
    goggle_eyes:
      traits:
        - {when: {holds: [OCO, OJO, OLO, ONO, ORO, OSO, OTO]}, effects: {multiply: 2.75}}
      flavour: Two eyes and a nose.
    double_dare:
      traits:
        - {when: {event: chant_landed, holds: [CH, GU, LL, QU, RR]}, effects: {multiply: 2.4}}
