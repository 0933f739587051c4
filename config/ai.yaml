# The computer players, weakest first. docs/modding.md explains each key.
ai:
  novice:
    vocabulary: basic
    max_word_length: 5
    words_considered: 3
    target_randomness: 1.0
    chant_chance: 0.3
    patience: 0.5

  apprentice:
    vocabulary: everyday
    max_word_length: 6
    words_considered: 5
    target_randomness: 0.6
    chant_chance: 0.3
    patience: 0.55

  adept:
    vocabulary: everyday
    words_considered: 10
    target_randomness: 0.3
    chant_chance: 0.2
    patience: 0.65

  master:
    vocabulary: common
    words_considered: 30
    target_randomness: 0.1
    chant_chance: 0.1
    patience: 0.9

  archmage:
    vocabulary: common
    words_considered: 300
    target_randomness: 0
    chant_chance: 0.05
    patience: 1
    look_ahead: 4

  # The yardstick: what hunting for long words is worth without any judgement.
  longest:
    vocabulary: everyday
    words_considered: 10
    target_randomness: 0.3
    strategy: longest
