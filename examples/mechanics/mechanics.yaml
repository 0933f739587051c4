# One of each mechanic, to copy from. docs/reference/ lists every key.
#
#   wizard-duel play tinker hydra,metronome --mod examples/mechanics
mod: {name: Mechanics}

campaign:
  relics:
    # A relic that grows each time it fires. `gain` raises a counter, and `per` scales an amount with it.
    # The word that raises a counter doesn't feel it yet. `lasts: run` keeps it from duel to duel.
    growing_pearl:
      name: Growing Pearl
      traits:
        - {when: {min_length: 5}, effects: {gain: {layer: 1}}, lasts: run}
        - {when: {min_length: 5}, per: layer, effects: {power: 1}}

    # A relic that copies its neighbour. It has the other's traits, and reads the other's counters.
    tracing_paper:
      name: Tracing Paper
      symbol: scroll
      traits:
        - {when: {event: always}, effects: {copy_relic: right}}

    # Cheating death once. `uses` limits a trait, here for a whole run.
    spare_life:
      name: Spare Life
      symbol: heart
      traits:
        - {when: {event: about_to_fall}, effects: {revive_percent: 25}, uses: 1, lasts: run}

    # A gem for a long word. The new tile's letter is dealt as usual.
    gem_cutter:
      name: Gem Cutter
      traits:
        - {when: {min_length: 6}, effects: {add_tile: {type: RUBY}}}

    # A bonus for the third letter. `when.tile` picks out tiles, and `per: tile_value` adds up their values.
    third_eye:
      name: Third Eye
      symbol: eye
      traits:
        - {when: {tile: {place: 3}}, per: tile_value, effects: {power: 2}}

    # A palindrome bonus. Power adds first, then percentages, and `multiply` comes last.
    hand_mirror:
      name: Hand Mirror
      symbol: moon
      traits:
        - {when: {palindrome: true}, effects: {multiply: 5}}

  potions:
    # A healing potion. Using it is a free action: you still take your turn.
    nettle_tea:
      name: Nettle Tea
      color: "#7fc63c"
      effects: {heal: 25, cleanse: 99}

letter_types:
  RUBY: {color: "#e0245e", symbol: gem, effects: {multiply: 1.5}}

  # A tile that spreads. At `turn_end` a letter type works from the bank, once for each such tile in it.
  IVY:
    color: "#3f9b4f"
    symbol: leaf
    when: {event: turn_end}
    effects: {spread: IVY}

wizards:
  tinker:
    name: The Tinker
    sprite: jinx
    health: 200
    letter_weights: {NEUTRAL: 92, IVY: 8}
    relics: [tracing_paper, growing_pearl, spare_life, gem_cutter, third_eye, hand_mirror]
    potions: [nettle_tea]
    traits:
      # A once-a-duel ability: a trait with `event: use`. The AI takes it when it pays.
      - name: Spanner
        when: {event: use}
        uses: 1
        effects: {knock_out: 2}
      - name: Green Fingers
        when: {tile: {types: IVY}}
        per: tile
        effects: {shield: 2}

  # A boss with a second phase. A rule with `phase` works, and is shown, only in that phase.
  hydra:
    name: Two-Headed Hydra
    sprite: amphisbaena
    height: 1.3
    health: 160
    lines: {entrance: [Take your best shot. We have a spare.]}
    traits:
      - {name: Thick Neck, when: {event: enemy_word, phase: 1, max_length: 4}, effects: {multiply: 0.5}}
      - name: The Spare
        when: {event: health_crossed, health_below: 50, phase: 1}
        effects: {next_phase: true, shield: 20, say: My turn.}
      - {name: Thin Neck, when: {event: enemy_word, phase: 2, min_length: 5}, effects: {multiply: 0.5}}

monsters:
  # An enemy with a fixed pattern. It chants each threat in turn, with one of that threat's words.
  metronome:
    sprite: cuckoo
    health: 60
    teeth: 2
    pattern:
      - {damage: 6, words: [TICK, TICKING, TEMPO]}
      - {effects: {shield: 10}, words: [TOCK, MEASURE, RHYTHM]}
      - {damage: 20, effects: {freeze: 2}, words: [DOWNBEAT, CRESCENDO, FINALE]}
