# How each hero's own rule grows in the Tower. After the first, second and third boss, the hero takes one of two ways.
# The two ask for different words. One that about half of well-chosen words meet gives about x1.75, and a rarer one more.
campaign:
  ways:
    crescendo:
      name: Crescendo
      hero: aldric
      boss: 1
      symbol: note
      traits: [{when: {longer: true}, effects: {multiply: 1.75}}]
      flavour: Each sentence outdoes the last.
    peroration:
      name: Peroration
      hero: aldric
      boss: 1
      symbol: scroll
      traits: [{when: {min_length: 8}, effects: {multiply: 2.25}}]
      flavour: And in conclusion, at some length.
    restatement:
      name: Restatement
      hero: aldric
      boss: 2
      symbol: spiral
      traits: [{when: {min_length: 6}, per: shared_letter, effects: {multiply: 1.25}}]
      flavour: The same again, with more of it.
    latinate:
      name: Latinate
      hero: aldric
      boss: 2
      symbol: book
      traits: [{when: {ends_with: [ION, ATE, IVE, AL, IC]}, effects: {multiply: 2.5}}]
      flavour: It sounds better in a dead language.
    filibuster:
      name: Filibuster
      hero: aldric
      boss: 3
      symbol: hourglass
      traits: [{when: {event: chant_landed}, per: letter, effects: {multiply: 1.12}}]
      flavour: Nobody else gets a turn.
    purple_prose:
      name: Purple Prose
      hero: aldric
      boss: 3
      symbol: feather
      traits: [{when: {min_length: 7, tile: {typed: true}}, per: tile, effects: {multiply: 1.6}}]
      flavour: Why use one colour?

    three_will_do:
      name: Three Will Do
      hero: pip
      boss: 1
      symbol: feather
      traits: [{when: {max_length: 3}, effects: {multiply: 2.25}}]
      flavour: Yes. Now. Run.
    spiky:
      name: Spiky
      hero: pip
      boss: 1
      symbol: sword
      traits: [{when: {max_length: 4, tile: {min_value: 3}}, effects: {multiply: 2.1}}]
      flavour: Small, but so is a wasp.
    pitter_patter:
      name: Pitter-Patter
      hero: pip
      boss: 2
      symbol: drop
      traits: [{when: {max_length: 4, alliterates: true}, effects: {multiply: 2.25}}]
      flavour: Tip, tap, top.
    picture_book:
      name: Picture Book
      hero: pip
      boss: 2
      symbol: book
      traits: [{when: {max_length: 4, themed: true}, effects: {multiply: 2}}]
      flavour: C is for cat.
    backchat:
      name: Backchat
      hero: pip
      boss: 3
      symbol: hand
      traits: [{when: {event: chant_shattered, max_length: 4}, effects: {multiply: 2.75}}]
      flavour: No, it isn't.
    pocketful:
      name: Pocketful
      hero: pip
      boss: 3
      symbol: coin
      traits: [{when: {max_length: 5}, per: tile_left, effects: {multiply: 1.14}}]
      flavour: What you don't spend, you can throw.

    blaze:
      name: Blaze
      hero: cinder
      boss: 1
      symbol: flame
      traits: [{when: {starts_with: [B, C, F], min_length: 5}, effects: {multiply: 1.9}}]
      flavour: A good start needs something to burn.
    hot_coals:
      name: Hot Coals
      hero: cinder
      boss: 1
      symbol: sun
      traits: [{when: {tile: {types: [FIRE]}}, per: tile, effects: {multiply: 1.5}}]
      flavour: She carries them loose.
    wildfire:
      name: Wildfire
      hero: cinder
      boss: 2
      symbol: spiral
      traits: [{when: {alliterates: true}, effects: {multiply: 2.1}}]
      flavour: Flames find fresh fuel fast.
    flashpoint:
      name: Flashpoint
      hero: cinder
      boss: 2
      symbol: candle
      traits: [{when: {tile: {place: 1, typed: true}}, effects: {multiply: 1.75}}]
      flavour: Light the coloured end.
    crackle:
      name: Crackle
      hero: cinder
      boss: 3
      symbol: bolt
      traits: [{when: {starts_with: [BL, BR, CL, CR, FL, FR]}, effects: {multiply: 2.5}}]
      letter_odds: {B: 1.5, C: 1.5, F: 1.5}
      flavour: Two sticks, rubbed together.
    fan_the_flames:
      name: Fan the Flames
      hero: cinder
      boss: 3
      symbol: feather
      traits: [{when: {event: cast}, per: enemy_marked_tile, effects: {multiply: 1.5}}]
      flavour: A long breath does it.

    thick_broth:
      name: Thick Broth
      hero: morwen
      boss: 1
      symbol: potion
      traits: [{when: {min_vowels: 4}, effects: {multiply: 2.75}}]
      flavour: The spoon stands up in it.
    first_sip:
      name: First Sip
      hero: morwen
      boss: 1
      symbol: drop
      traits: [{when: {starts_with: [A, E, I, O, U]}, effects: {multiply: 2.25}}]
      flavour: Ah. Ooh. Ugh.
    dumplings:
      name: Dumplings
      hero: morwen
      boss: 2
      symbol: ring
      traits: [{when: {holds: [AI, EA, IE, OO, OU]}, effects: {multiply: 2.1}}]
      flavour: They stick together.
    green_bits:
      name: Green Bits
      hero: morwen
      boss: 2
      symbol: leaf
      traits: [{when: {tile: {letters: [A, E, I, O, U], typed: true}}, per: tile, effects: {multiply: 1.75}}]
      flavour: Don't ask.
    slow_simmer:
      name: Slow Simmer
      hero: morwen
      boss: 3
      symbol: hourglass
      traits: [{when: {event: chant_landed, enemy_poisoned: true}, effects: {multiply: 2}}]
      flavour: Leave it on overnight.
    ladle:
      name: Ladle
      hero: morwen
      boss: 3
      symbol: potion
      traits: [{when: {event: cast}, per: vowel, effects: {multiply: 1.22}}]
      flavour: There is plenty more.

    second_exile:
      name: Second Exile
      hero: isolde
      boss: 1
      symbol: key
      traits: [{when: {lacks: [E, A], min_length: 4}, effects: {multiply: 2}}]
      flavour: A was seen talking to it.
    royal_train:
      name: Royal Train
      hero: isolde
      boss: 1
      symbol: crown
      traits: [{when: {lacks: E, min_length: 6}, effects: {multiply: 2.1}}]
      flavour: Long, and nothing common in it.
    royal_i:
      name: Royal I
      hero: isolde
      boss: 2
      symbol: eye
      traits: [{when: {lacks: E, tile: {letters: [I]}}, per: tile, effects: {multiply: 1.7}}]
      letter_odds: {I: 1.5}
      flavour: '"We" had a banished letter in it.'
    hoarfrost:
      name: Hoarfrost
      hero: isolde
      boss: 2
      symbol: snowflake
      traits: [{when: {lacks: E, tile_types: [FROST]}, effects: {multiply: 2}}]
      flavour: It is warmer outside.
    proclamation:
      name: Proclamation
      hero: isolde
      boss: 3
      symbol: scroll
      traits: [{when: {event: chant_landed, lacks: E}, effects: {multiply: 2.1}}]
      flavour: Said slowly, from a balcony.
    snub:
      name: Snub
      hero: isolde
      boss: 3
      symbol: mask
      traits: [{when: {min_length: 4, at_most: {shared_letter: 0}}, effects: {multiply: 2.25}}]
      flavour: Those letters have had their turn.

    epitaph:
      name: Epitaph
      hero: vesper
      boss: 1
      symbol: scroll
      traits: [{when: {ends_with: [D, R, Y], min_length: 6}, effects: {multiply: 2}}]
      flavour: He likes a long goodbye.
    parting_bite:
      name: Parting Bite
      hero: vesper
      boss: 1
      symbol: fang
      traits: [{when: {tile: {place: -1, typed: true}}, effects: {multiply: 1.75}}]
      flavour: Just one, at the door.
    undead:
      name: Undead
      hero: vesper
      boss: 2
      symbol: skull
      traits: [{when: {same_ends: true}, effects: {multiply: 3}}]
      flavour: The first letter rises again.
    last_breath:
      name: Last Breath
      hero: vesper
      boss: 2
      symbol: hourglass
      traits: [{when: {ends_with: [D, R, Y], enemy_health_below: 50}, effects: {multiply: 2.5}}]
      flavour: He can wait.
    tombstone:
      name: Tombstone
      hero: vesper
      boss: 3
      symbol: anchor
      traits: [{when: {tile: {place: -1}}, per: tile_value, effects: {multiply: 1.35}}]
      flavour: Something heavy to finish.
    nightfall:
      name: Nightfall
      hero: vesper
      boss: 3
      symbol: moon
      traits: [{when: {ends_with: [D, R, Y], even_round: true}, effects: {multiply: 2.75}}]
      flavour: He does not work days.

    hoard:
      name: Hoard
      hero: rook
      boss: 1
      symbol: coin
      traits: [{when: {tile: {min_value: 3}}, per: tile, effects: {multiply: 1.45}}]
      flavour: Mine. Also mine.
    crown_jewel:
      name: Crown Jewel
      hero: rook
      boss: 1
      symbol: crown
      traits: [{when: {holds: [J, Q, X, Z]}, effects: {multiply: 2.5}}]
      letter_odds: {J: 2, Q: 2, X: 2, Z: 2}
      flavour: One is enough, if it is that one.
    showpiece:
      name: Showpiece
      hero: rook
      boss: 2
      symbol: eye
      traits: [{when: {tile: {place: 1, min_value: 3}}, effects: {multiply: 1.9}}]
      flavour: The best goes in the window.
    magpie:
      name: Magpie
      hero: rook
      boss: 2
      symbol: gem
      traits: [{per: colour, effects: {multiply: 1.35}}]
      flavour: One of each.
    nest_egg:
      name: Nest Egg
      hero: rook
      boss: 3
      symbol: coin
      traits: [{when: {tile: {min_value: 3}, at_least: {gold: 60}}, effects: {multiply: 2.1}}]
      flavour: He sleeps on it.
    no_dross:
      name: No Dross
      hero: rook
      boss: 3
      symbol: key
      traits: [{when: {lacks: [N, R, S, T], min_length: 4}, effects: {multiply: 2.25}}]
      flavour: Anyone can have those.

    tailwind:
      name: Tailwind
      hero: zahir
      boss: 1
      symbol: feather
      traits: [{when: {chain: true}, effects: {multiply: 1.8}}]
      flavour: Don't stop now.
    whirlwind:
      name: Whirlwind
      hero: zahir
      boss: 1
      symbol: spiral
      traits: [{when: {at_least: {shared_letter: 4}}, effects: {multiply: 2}}]
      flavour: The same leaves, round again.
    second_wind:
      name: Second Wind
      hero: zahir
      boss: 2
      symbol: hourglass
      traits: [{when: {chain: true}, every: 2, effects: {multiply: 3}}]
      flavour: In, and out.
    forked_bolt:
      name: Forked Bolt
      hero: zahir
      boss: 2
      symbol: bolt
      traits: [{when: {tile_types: [STORM]}, per: enemy, effects: {multiply: 1.6}}]
      flavour: There is enough for everyone.
    long_breath:
      name: Long Breath
      hero: zahir
      boss: 3
      symbol: note
      traits: [{when: {chain: true}, per: letter, effects: {multiply: 1.16}}]
      flavour: He breathed in last spring.
    open_window:
      name: Open Window
      hero: zahir
      boss: 3
      symbol: sun
      traits: [{when: {ends_with: [A, E, I, O, U]}, effects: {multiply: 1.7}}]
      flavour: Never close a word behind you.

    evergreen:
      name: Evergreen
      hero: bramble
      boss: 1
      symbol: leaf
      traits: [{when: {ends_with: ING}, effects: {multiply: 3.25}}]
      letter_odds: {G: 2}
      flavour: Always growing.
    deep_roots:
      name: Deep Roots
      hero: bramble
      boss: 1
      symbol: anchor
      traits: [{when: {starts_with: [DE, IN, RE, UN]}, effects: {multiply: 2.6}}]
      flavour: Most of a word is underground.
    allotment:
      name: Allotment
      hero: bramble
      boss: 2
      symbol: sun
      traits: [{when: {in_list: [plant, food]}, effects: {multiply: 2.75}}]
      flavour: If you can't eat it, admire it.
    perennial:
      name: Perennial
      hero: bramble
      boss: 2
      symbol: hourglass
      traits: [{when: {ends_with: [ED, ER, ING, EST], at_least: {turn: 2}}, effects: {multiply: 2.75}}]
      flavour: Better every year.
    sap_rising:
      name: Sap Rising
      hero: bramble
      boss: 3
      symbol: heart
      traits: [{when: {tile_types: [HEAL], min_length: 6}, effects: {multiply: 2.25}}]
      flavour: It has a long way to go.
    seed_heads:
      name: Seed Heads
      hero: bramble
      boss: 3
      symbol: star
      traits: [{when: {ends_with: [ES, ERS, INGS]}, effects: {multiply: 2}}]
      flavour: Where there was one, there are several.

    bedrock:
      name: Bedrock
      hero: basalt
      boss: 1
      symbol: anchor
      traits: [{when: {max_vowels: 1}, per: consonant, effects: {multiply: 1.22}}]
      flavour: Hard all the way down.
    thud:
      name: Thud
      hero: basalt
      boss: 1
      symbol: hand
      traits: [{when: {ends_with: [CH, CK, SH, ST, TH]}, effects: {multiply: 2.1}}]
      flavour: That is the end of that.
    landslide:
      name: Landslide
      hero: basalt
      boss: 2
      symbol: target
      traits: [{when: {at_least: {consonant: 5}}, effects: {multiply: 1.9}}]
      flavour: A lot of rocks.
    stone_wall:
      name: Stone Wall
      hero: basalt
      boss: 2
      symbol: shield
      traits: [{when: {tile_types: [DEF+], max_vowels: 1}, effects: {multiply: 2.1}}]
      flavour: It also falls on people.
    hmph:
      name: Hmph
      hero: basalt
      boss: 3
      symbol: mask
      traits: [{when: {max_vowels: 0}, effects: {multiply: 4}}]
      letter_odds: {Y: 3}
      flavour: Shh. Why? Try.
    rockfall:
      name: Rockfall
      hero: basalt
      boss: 3
      symbol: sword
      traits: [{when: {event: cast}, per: knocked_out, effects: {multiply: 1.3}}]
      flavour: Mind your chant.

    twins:
      name: Twins
      hero: jinx
      boss: 1
      symbol: mask
      traits: [{when: {doubled_letter: true}, effects: {multiply: 1.75}}]
      flavour: Good, good.
    lookalikes:
      name: Lookalikes
      hero: jinx
      boss: 1
      symbol: eye
      traits: [{per: repeat, effects: {multiply: 1.5}}]
      flavour: Haven't we met?
    wild_card:
      name: Wild Card
      hero: jinx
      boss: 2
      symbol: star
      traits: [{when: {tile_types: [WILD]}, effects: {multiply: 1.6}}]
      flavour: It was up the other sleeve.
    two_by_two:
      name: Two by Two
      hero: jinx
      boss: 2
      symbol: ring
      traits: [{when: {even_length: true, repeated_letter: true}, effects: {multiply: 2}}]
      flavour: Everybody find a partner.
    goggle_eyes:
      name: Goggle Eyes
      hero: jinx
      boss: 3
      symbol: eye
      traits: [{when: {holds: [EE, OO]}, effects: {multiply: 2.75}}]
      letter_odds: {O: 1.5}
      flavour: Look. See?
    double_dare:
      name: Double Dare
      hero: jinx
      boss: 3
      symbol: hourglass
      traits: [{when: {event: chant_landed, doubled_letter: true}, effects: {multiply: 2.4}}]
      flavour: Go on. Go on.

    fair_copy:
      name: Fair Copy
      hero: inkwell
      boss: 1
      symbol: feather
      traits: [{when: {repeated_letter: false, min_length: 6}, effects: {multiply: 1.8}}]
      flavour: No crossings out.
    see_me_after:
      name: See Me After
      hero: inkwell
      boss: 1
      symbol: bell
      traits: [{when: {event: chant_shattered}, effects: {multiply: 2.1}}]
      flavour: And bring that chant with you.
    register:
      name: Register
      hero: inkwell
      boss: 2
      symbol: book
      traits: [{when: {alphabetical: 3}, effects: {multiply: 2.1}}]
      flavour: Abbot, Baker, Cook.
    marginalia:
      name: Marginalia
      hero: inkwell
      boss: 2
      symbol: scroll
      traits: [{when: {event: cast}, per: spark_spent, effects: {multiply: 1.75}}]
      flavour: Just a few notes.
    gold_stars:
      name: Gold Stars
      hero: inkwell
      boss: 3
      symbol: star
      traits: [{when: {event: cast}, per: spark, effects: {multiply: 1.4}}]
      flavour: He keeps them for himself.
    lecture:
      name: Lecture
      hero: inkwell
      boss: 3
      symbol: leaf
      traits: [{when: {event: chant_landed, themed: true}, effects: {multiply: 2.25}}]
      flavour: This will be in the test.

    # For a hero that has no ways of its own.
    long_study:
      name: Long Study
      boss: 1
      symbol: book
      traits: [{when: {min_length: 6}, effects: {multiply: 1.6}}]
    bright_ink:
      name: Bright Ink
      boss: 1
      symbol: sun
      traits: [{when: {at_least: {colour: 2}}, effects: {multiply: 1.75}}]
    patience:
      name: Patience
      boss: 2
      symbol: hourglass
      traits: [{when: {event: chant_landed}, effects: {multiply: 1.6}}]
    interruption:
      name: Interruption
      boss: 2
      symbol: hand
      traits: [{when: {at_least: {knocked_out: 2}}, effects: {multiply: 1.75}}]
    plain_naming:
      name: Plain Naming
      boss: 3
      symbol: leaf
      traits: [{when: {themed: true}, effects: {multiply: 1.9}}]
    heavy_type:
      name: Heavy Type
      boss: 3
      symbol: anchor
      traits: [{when: {tile: {min_value: 3}}, effects: {multiply: 1.6}}]
