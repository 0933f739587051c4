# The numbers that every duel shares. docs/reference/duels.md says how they are used.
rules:
  # A word's power is the sum of its letters' values, plus the bonus for its length.
  # The letters' values and frequencies are in each language's pack, under assets/languages/.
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

  # For wizards with `refill: bag`.
  bag_size: 120
