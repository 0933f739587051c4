# The computer players, weakest first. docs/reference/duels.md explains each key.
ai:
  novice:
    vocabulary: basic
    max_word_length: 5
    words_considered: 3
    target_randomness: 1.0
    chant_chance: 0.35
    patience: 0.45
    caution: 0

  apprentice:
    vocabulary: everyday
    max_word_length: 6
    words_considered: 5
    target_randomness: 0.6
    chant_chance: 0.4
    patience: 0.45
    caution: 0

  adept:
    vocabulary: everyday
    words_considered: 10
    target_randomness: 0.3
    chant_chance: 0.4
    patience: 0.87

  master:
    vocabulary: common
    words_considered: 20
    target_randomness: 0.1
    chant_chance: 0.2
    patience: 0.95

  archmage:
    vocabulary: common
    words_considered: 60
    target_randomness: 0
    chant_chance: 0.2
    patience: 1
    look_ahead: 3

  oracle:
    vocabulary: common
    words_considered: 10000    # more than any bank spells
    target_randomness: 0
    look_ahead: 6
    strategy: plan

  # The yardstick: what hunting for long words is worth without any judgement.
  longest:
    vocabulary: everyday
    words_considered: 10
    target_randomness: 0.3
    strategy: longest
