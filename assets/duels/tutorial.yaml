# The tutorial. It has rules and wizards of its own, so that neither mods nor balance changes can break it.
arena: library
last_round_to_swap: 50   # far from sudden death, which would end the duel for both

setup:
  a:
    - id: pip
      wizard:
        name: Pip Quickwick
        sprite: pip
        health: 100
        bank_size: 8
        letter_weights: {NEUTRAL: 70, ATK+: 20, DEF+: 10}
  b:
    - id: inkwell
      wizard: {name: Professor Inkwell, sprite: inkwell, health: 115, bank_size: 9}
      player: tutor
      ai: {vocabulary: basic, max_word_length: 4, words_considered: 3, strategy: longest}
  letter_types:
    NEUTRAL: {color: "#f3e6c8"}
    ATK+: {color: "#f0564f", symbol: sword, effects: {damage_percent: 25}}
    DEF+: {color: "#5b93f0", symbol: shield, effects: {shield_percent: 30}}
  statuses:
    shield: {name: Shield, color: "#5b93f0", symbol: shield, fade: 0}
  rules:
    letter_values: {A: 1, B: 3, C: 2, D: 2, E: 1, F: 2, G: 3, H: 1, I: 1, J: 5, K: 3, L: 2, M: 2,
                    N: 1, O: 1, P: 3, Q: 5, R: 1, S: 1, T: 1, U: 2, V: 3, W: 2, X: 5, Y: 2, Z: 5}
    length_bonus: [0, 1, 2, 3, 5, 7, 10, 13, 16, 20]
    chant_multiplier: 2.5
    shatter_percent: 50
    first_turn_percent: 100
    max_sparks: 2
    spark_length: 5
    whole_bank_multiply: 1
    weakness_multiply: 1
    answer_chance: 0
    burn_damage: 0
    sudden_death_round: 200
    sudden_death_percent: 1
    bag_size: 26
    letter_frequencies: {A: 8, B: 2, C: 3, D: 4, E: 13, F: 2, G: 2, H: 6, I: 7, J: 0, K: 1, L: 4, M: 3,
                         N: 7, O: 8, P: 2, Q: 0, R: 6, S: 6, T: 9, U: 3, V: 1, W: 2, X: 0, Y: 2, Z: 0}

# `needs` is what moves a lesson on, and `refusal` answers anything else. `reply` is the Professor's move.
# A lesson that gives no `bank` or `enemy_bank` leaves it as it is. `types` gives tiles' types by letter,
# and `sparks` tops the player's up.
lessons:
  - title: Spell and cast
    text: Type a word or pick its tiles, then cast it. Longer words and rarer letters hit harder. Try SPARK.
    word: SPARK
    focus: cast
    bank: KRAOSPNT
    enemy_bank: TOWDLIBAE
    needs: cast
    refusal: One thing at a time. Spell a word, such as SPARK, and cast it.
    reply: {action: cast, word: BLOT}

  - title: Tiles with powers
    text: >-
      Marked tiles add an effect. A sword adds damage, and a shield guards you.
      SHIELD uses all three of yours: watch the preview as you spell it.
    word: SHIELD
    focus: bank
    bank: DLESHOIN
    types: {H: ATK+, L: ATK+, D: DEF+}
    enemy_bank: THUNDERAK
    needs: cast
    refusal: Try the marked tiles first. Spell a word, such as SHIELD, and cast it.
    reply: {action: chant, word: THUNDER}

  - title: Shatter his chant
    text: >-
      His chant lands next turn, for ×2.5 damage. Each letter you cast knocks out
      its match, and losing half shatters it. Cast HUNT.
    word: HUNT
    focus: enemy_chant
    bank: SNOHILTU
    enemy_bank: LOWIPROHL
    needs: shatter
    refusal: That would leave the chant standing. Cast a word with H, U, N and T in it, such as HUNT.
    reply: {action: chant, word: WHIRLPOOL}

  - title: Wear it down
    text: >-
      You can't shatter this one, but every letter that you knock out takes its share of
      the damage with it. Cast GRAIN, and watch his number fall.
    word: GRAIN
    focus: enemy_chant
    bank: NGCAEIRS
    enemy_bank: ZRADBZILY
    needs: strike
    refusal: That would leave the chant whole. Cast a word with I or R in it, such as GRAIN.
    reply: {action: chant, word: BLIZZARD}

  - title: Spend your sparks
    text: >-
      A cast of five letters or more earns a spark, and so does a shatter. Each spark knocks
      out one more letter. Cast STORAGE: it is two short, and you hold two.
    word: STORAGE
    focus: enemy_chant
    bank: GOTASREM
    sparks: 2
    needs: shatter
    refusal: Knock out its A and R, and your sparks do the rest. Cast STORAGE.
    reply: {action: swap}

  - title: Chant your own
    text: >-
      Your turn to chant. Every bank is in view, so choose letters that he does not hold.
      He has no sparks, and nothing of FLAMES: chant it.
    word: FLAMES
    focus: chant
    bank: SEMLOAFC
    enemy_bank: TYPOWDRIN
    needs: chant
    refusal: Casting is safe, but a chant hits far harder. Spell a word, such as FLAMES, and chant it.
    reply: {action: cast, word: DROP}

  - title: Finish the duel
    text: >-
      That is the whole game: cast, chant and shatter. If your tiles are poor, you can spend
      a turn to swap them. Now finish him off.
