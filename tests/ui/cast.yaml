# One of everything that the duel's window shows.
monsters:
  caller:
    name: The Caller
    sprite: wolf
    health: 90
    teeth_from: BRD
    friend: curser
    lines: {entrance: [You may have heard of me.], defeat: No flowers.}
    pattern:
      - {words: [HOWL], damage: 4, effects: {summon: 1}}
      - {words: [SNARL], damage: 12}
    traits:
      - {name: Thick Fur, when: {event: enemy_word, max_length: 4}, effects: {damage_percent: -50}}
      - {name: Sharp Ears, when: {event: enemy_word, starts_with: [S, B]}, effects: {damage: 2}}
  curser:
    name: The Curser
    sprite: moth
    health: 70
    weak_to: food
    pattern:
      - {words: [MILDEW], damage: 6, effects: {curse: {name: rot, count: 2, whose: enemy}, give: {weakness: 2}}}
      - {words: [GRANITE], effects: {curse: {name: stone, whose: enemy}, steal: 1}}
      - {words: [SMUDGE], effects: {curse: {name: shifting, whose: enemy}, knock_out: 1}}
  shielder: {health: 70, pattern: [{words: [HIDE], effects: {shield: 5}}]}
wizards:
  collector:
    name: The Collector
    health: 120
    letter_weights: {NEUTRAL: 6, FIRE: 1, THIEF: 1}
    relics: [test_grower, test_long, test_s, test_purse, test_again, test_huge]
    potions: [test_tonic, test_flint]
    traits:
      - {name: Kindling, when: {tile_types: [FIRE, FROST]}, effects: {damage_percent: 40}}
      - {name: Second Wind, when: {event: use}, uses: 1, effects: {shield: 10}}
  author:
    name: The Author
    blurb: Finds you repetitive.
    sprite: biographer
    health: 60
    height: 1.3
    music: unwritten
    lines: {entrance: [Do sit down.]}
    traits:
      - name: Revision
        when: {event: health_crossed, health_below: 90}
        effects: {next_phase: true, say: Once more.}
      - {name: Overheard, when: {event: enemy_word, chanted: true}, effects: {shield: 1}}
      - {name: Red Pen, when: {event: enemy_word, phase: 2, min_length: 6}, effects: {damage: 5}}
campaign:
  relics:
    test_grower: {name: Grower, traits: [{effects: {gain: {edge: 1}}}, {per: edge, effects: {power: 1}}]}
    test_long: {name: Long One, traits: [{when: {min_length: 6}, effects: {damage_percent: 50}}]}
    test_s: {name: Plural, traits: [{when: {ends_with: S}, effects: {power: 3}}]}
    test_purse: {name: Purse, traits: [{when: {min_length: 5}, effects: {gold: 2}}]}
    test_again: {name: Again, traits: [{when: {whole_bank: true}, effects: {fire_again: 1, multiply: 40}}]}
    test_huge: {name: Huge, traits: [{when: {whole_bank: true}, effects: {multiply: 60}}]}
  potions:
    test_tonic: {name: Tonic, effects: {damage: 7}}
    test_flint: {name: Flint, effects: {spark: 2}}
