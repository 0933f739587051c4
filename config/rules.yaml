# The numbers that every duel shares. docs/reference/duels.md says how they are used.
rules:
  # A word's power is the sum of its letters' values, plus the bonus for its length.
  letter_values: {A: 1, B: 3, C: 2, D: 2, E: 1, F: 2, G: 3, H: 1, I: 1, J: 5, K: 3, L: 2, M: 2,
                  N: 1, O: 1, P: 3, Q: 5, R: 1, S: 1, T: 1, U: 2, V: 3, W: 2, X: 5, Y: 2, Z: 5}
  length_bonus: [0, 1, 2, 3, 5, 7, 10, 13, 16, 20]   # for 3 to 12 letters

  chant_multiplier: 2.5      # a chant lands a turn late, for this many times the damage
  shatter_percent: 50        # and shatters once this share of its tiles is knocked out
  first_turn_percent: 50     # the damage of the duel's first word, to offset moving first
  burn_damage: 8             # for each burning tile that stays in the bank

  max_sparks: 2              # each spark spent with a cast knocks one more letter out of the target's chant
  spark_length: 5            # a cast this long earns one, as does a shatter, unless it spends any
  whole_bank_multiply: 2     # for a word that uses every tile of a full bank
  weakness_multiply: 2       # for a word that its target is weak to
  answer_chance: 0.85        # how often a monster looks for a word that can be shattered, at a price

  guard_damage_percent: 40   # for a word that meets none of its target's guards
  guard_health_percent: 15   # of full health, which each standing guard holds back

  sudden_death_round: 20     # from this round on, healing stops
  sudden_death_percent: 5    # and a turn costs 5% of full health, then 10%, then 15%...

  # For wizards with `refill: bag`. The frequencies are per 100 letters of English.
  bag_size: 120
  letter_frequencies: {A: 8.34, B: 1.54, C: 2.73, D: 4.14, E: 12.60, F: 2.03, G: 1.92, H: 6.11, I: 6.71,
                       J: 0.23, K: 0.87, L: 4.24, M: 2.53, N: 6.80, O: 7.70, P: 1.66, Q: 0.09, R: 5.68,
                       S: 6.11, T: 9.37, U: 2.85, V: 1.06, W: 2.34, X: 0.20, Y: 2.04, Z: 0.06}
