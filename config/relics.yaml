# A relic's traits work for the whole party. docs/reference/ explains each key.
# Power is added first, then percentages, then each multiplier, so relics of different kinds multiply each other.
# Most relics add power or a percentage, and counters have a limit. Multipliers are kept for themes, hard conditions
# and rare relics: a row of six would outgrow any fixed curve.
campaign:
  relics:
    # Short words
    dagger:
      name: Laconic Dagger
      picture: dagger
      flavour: It comes to the point.
      rarity: common
      builds: [short]
      symbol: sword
      traits:
        - {when: {max_length: 4}, effects: {power: 24}}
    buckler:
      name: Curt Buckler
      picture: buckler
      flavour: "No."
      rarity: common
      builds: [short, shield]
      symbol: shield
      traits:
        - {when: {max_length: 4}, effects: {power: 18, shield: 7}}
    flint:
      name: Chip of Flint
      picture: flint
      flavour: Small talk, with sparks.
      rarity: common
      builds: [short, shatter]
      symbol: bolt
      traits:
        - {when: {event: always}, effects: {spark_length: 3}}
        - {when: {max_length: 4}, per: spark, effects: {power: 16}}
    wasp:
      name: Wasp in Amber
      picture: wasp
      flavour: Forty million years, and still cross.
      rarity: common
      builds: [short, poison]
      symbol: fang
      traits:
        - {when: {max_length: 4}, per: tile_left, effects: {poison: 1, power: 1}}
        - {when: {max_length: 4}, effects: {damage_percent: 90}}
    tally:
      name: Tally Stick
      picture: tally
      flavour: It all adds up.
      rarity: uncommon
      builds: [short]
      symbol: sword
      traits:
        - {when: {max_length: 4}, effects: {gain: {notch: 1}, damage_percent: 50}, lasts: run}
        - {when: {max_length: 4}, per: notch, max_times: 30, effects: {power: 1}}
    drum:
      name: Tin Drum
      picture: drum
      flavour: Rat. Tat. Tat.
      rarity: uncommon
      builds: [short]
      symbol: note
      traits:
        - {when: {max_length: 4}, effects: {gain: {beat: 1}, power: 8}}
        - {when: {max_length: 4}, per: beat, effects: {multiply: 1.25}}
    woodpecker:
      name: Clockwork Woodpecker
      picture: woodpecker
      flavour: It has made its point, and will again.
      rarity: uncommon
      builds: [short, gem]
      symbol: feather
      traits:
        - {when: {max_length: 4}, effects: {power: 16, fire_again: 1}}
    jack:
      name: Jack-in-the-Box
      picture: jack
      flavour: Wait for it.
      rarity: uncommon
      builds: [short, long]
      symbol: spiral
      traits:
        - {when: {max_length: 4}, effects: {gain: {crank: 1}, power: 6}}
        - {when: {min_length: 6}, per: crank, effects: {damage_percent: 120}}
    stamp:
      name: Rubber Stamp
      picture: stamp
      flavour: Approved. Approved. Approved.
      rarity: uncommon
      builds: [short, wordplay]
      symbol: hand
      traits:
        - {when: {new_word: false}, effects: {multiply: 2.5}}
        - {when: {max_length: 4}, effects: {power: 24}}
    telegram:
      name: Urgent Telegram
      picture: telegram
      flavour: SPELL COMING STOP DUCK STOP
      rarity: rare
      builds: [short]
      symbol: scroll
      traits:
        - {when: {max_length: 4}, per: tile_left, effects: {multiply: 1.11}}

    # Long words, and the whole bank
    scroll:
      name: Endless Scroll
      picture: scroll
      flavour: Continued overleaf.
      rarity: common
      builds: [long]
      symbol: scroll
      traits:
        - {when: {min_length: 6}, per: letter, effects: {power: 3}}
    ladder:
      name: Library Ladder
      picture: ladder
      flavour: The good ones are always on the top shelf.
      rarity: common
      builds: [long, wordplay]
      symbol: anchor
      traits:
        - {when: {longer: true}, effects: {damage_percent: 150}}
    satchel:
      name: Bottomless Satchel
      picture: satchel
      flavour: There is a sandwich in it somewhere.
      rarity: common
      builds: [long]
      symbol: book
      traits:
        - {when: {event: always}, effects: {extra_tiles: 2}}
        - {when: {min_length: 6}, effects: {damage_percent: 40}}
    dachshund:
      name: Brass Dachshund
      picture: dachshund
      flavour: The far end arrives later, and wags.
      rarity: common
      builds: [long, letter]
      symbol: fang
      traits:
        - {when: {min_length: 6, tile: {place: -1}}, effects: {fire_again: 3}}
        - {per: relic_to_right, effects: {power: 2}}
    joker:
      name: Dog-Eared Joker
      picture: joker
      flavour: It will be whatever you need it to be.
      rarity: common
      builds: [long, gem]
      symbol: star
      traits:
        - {when: {event: turn_start}, effects: {retype: {to: WILD, pick: worst}}}
        - {when: {tile_types: WILD}, effects: {power: 20}}
    crown:
      name: Orator's Crown
      picture: crown
      flavour: Heavy is the head that will not stop talking.
      rarity: uncommon
      builds: [long]
      symbol: crown
      traits:
        - {when: {min_length: 7}, effects: {damage_percent: 210, heal: 5}}
    beanstalk:
      name: Potted Beanstalk
      picture: beanstalk
      flavour: Cost one cow.
      rarity: uncommon
      builds: [long]
      symbol: leaf
      traits:
        - {when: {min_length: 6}, effects: {gain: {inch: 1}}, lasts: run}
        - {when: {min_length: 6}, per: inch, max_times: 25, effects: {power: 1}}
    corset:
      name: Whalebone Corset
      picture: corset
      flavour: Breathe in.
      rarity: uncommon
      builds: [long]
      symbol: lock
      traits:
        - {when: {event: always}, effects: {extra_tiles: -2}}
        - {when: {at_most: {tile_left: 3}}, effects: {damage_percent: 260}}
    plate:
      name: Clean Plate
      picture: plate
      flavour: There are wizards who would be glad of those consonants.
      rarity: rare
      builds: [long]
      symbol: ring
      traits:
        - {when: {min_length: 7}, effects: {gain: {helping: 1}}, lasts: run}
        - {when: {min_length: 7}, per: helping, max_times: 15, effects: {damage_percent: 16}}
    concertina:
      name: Concertina
      picture: concertina
      flavour: It only gets worse as it gets longer.
      rarity: rare
      builds: [long]
      symbol: note
      traits:
        - {when: {min_length: 6}, per: letter, effects: {multiply: 1.07}}

    # One letter, or one kind of letter
    coin:
      name: Collector's Coin
      picture: coin
      flavour: Worth more for the misprint.
      rarity: common
      builds: [letter]
      symbol: coin
      traits:
        - {when: {holds: [J, K, Q, V, X, Z]}, per: held, effects: {power: 16, damage_percent: 120}}
    moon:
      name: Full Moon
      picture: moon
      flavour: O.
      rarity: common
      builds: [letter, shield]
      symbol: moon
      traits:
        - {when: {holds: O}, per: held, effects: {power: 17, shield: 4}}
    lipogram:
      name: Lipogram Locket
      picture: lipogram
      flavour: A tiny portrait of a missing fifth glyph.
      rarity: common
      builds: [letter]
      symbol: lock
      traits:
        - {when: {lacks: E}, effects: {damage_percent: 165}}
    anchor:
      name: Consonant Anchor
      picture: anchor
      flavour: Strength, length, depth.
      rarity: common
      builds: [letter]
      symbol: anchor
      traits:
        - {when: {max_vowels: 1, min_length: 4}, per: relic_to_left, effects: {power: 5}}
        - {when: {max_vowels: 1, min_length: 4}, effects: {damage_percent: 100}}
    spring:
      name: Vowel Spring
      picture: spring
      flavour: Eau.
      rarity: common
      builds: [letter, long]
      symbol: drop
      traits:
        - {when: {min_vowels: 3}, effects: {power: 24, heal: 6}}
    capital:
      name: Illuminated Capital
      picture: capital
      flavour: Took a monk eleven years. The rest of the page is blank.
      rarity: common
      builds: [letter]
      symbol: book
      traits:
        - {when: {tile: {place: 1}}, per: tile_value, effects: {power: 7}}
    skep:
      name: Bee Skep
      picture: skep
      flavour: Two B, or not two B.
      rarity: common
      builds: [letter]
      symbol: sun
      traits:
        - {when: {event: duel_start}, effects: {add_tile: {letter: B, value: 20}}}
        - {when: {holds: B}, effects: {add_tile: {letter: B, value: 20}}}
    map:
      name: Treasure Map
      picture: map
      flavour: It marks the spot.
      rarity: uncommon
      builds: [letter, gold]
      symbol: scroll
      traits:
        - {when: {event: duel_start}, effects: {add_tile: {letter: X, value: 8}}}
        - {when: {holds: X}, effects: {multiply: 2.5, gold: 4}}
    parrot:
      name: Pirate's Parrot
      picture: parrot
      flavour: Knows one letter, and means it.
      rarity: uncommon
      builds: [letter]
      symbol: feather
      traits:
        - {when: {holds: R}, per: held, effects: {damage_percent: 190}}
    teapot:
      name: Bottomless Teapot
      picture: teapot
      flavour: It suits you to a T.
      rarity: uncommon
      builds: [letter]
      symbol: potion
      traits:
        - {when: {holds: T}, per: held, effects: {gain: {cup: 1}, power: 4}, lasts: run}
        - {when: {holds: T}, per: cup, max_times: 30, effects: {damage_percent: 5}}
    yodel:
      name: Yodeller's Horn
      picture: yodel
      flavour: A, E, I, O and, across the valley, U.
      rarity: uncommon
      builds: [letter, chant]
      symbol: note
      traits:
        - {when: {min_vowels: 2}, per: vowel, effects: {power: 8}}
        - {when: {event: chant_begun}, effects: {revalue: {by: 3, count: 12, letters: [A, E, I, O, U]}}}
    typewriter:
      name: Heavy Typewriter
      picture: typewriter
      flavour: Some keys go right through the paper.
      rarity: rare
      builds: [letter, gem]
      symbol: hand
      traits:
        - {when: {tile: {min_value: 3}}, per: tile, max_times: 3, effects: {multiply: 1.3}}

    # Themes. Most draw their own words into the bank, or they would seldom fire.
    ladle:
      name: Soup Ladle
      picture: ladle
      flavour: Eat your words.
      rarity: common
      builds: [theme]
      symbol: potion
      traits:
        - {when: {event: always}, effects: {attract: food}}
        - {when: {in_list: food}, effects: {multiply: 2, heal: 10}}
    watering_can:
      name: Watering Can
      picture: watering_can
      flavour: Talk to them. They like it.
      rarity: common
      builds: [theme]
      symbol: leaf
      traits:
        - {when: {event: always}, effects: {attract: plant}}
        - {when: {in_list: plant}, effects: {power: 36, heal_percent: 30}}
    lantern:
      name: Storm Lantern
      picture: lantern
      flavour: It sheds some on the subject.
      rarity: common
      builds: [theme, shatter]
      symbol: candle
      traits:
        - {when: {event: always}, effects: {attract: light}}
        - {when: {in_list: light}, effects: {power: 8, multiply: 2, spark: 1}}
    fishbowl:
      name: Fishbowl
      picture: fishbowl
      flavour: The fish has heard it all before, but forgets.
      rarity: common
      builds: [theme]
      symbol: drop
      traits:
        - {when: {event: always}, effects: {attract: water}}
        - {when: {in_list: water}, effects: {fire_again: 2, storm: 10}}
    top_hat:
      name: Top Hat
      picture: top_hat
      flavour: The rabbit left years ago.
      rarity: common
      builds: [theme, shield]
      symbol: crown
      traits:
        - {when: {event: always}, effects: {attract: clothing}}
        - {when: {in_list: clothing}, effects: {multiply: 2.25, shield_percent: 50}}
    purse:
      name: Talking Purse
      picture: purse
      flavour: Money talks. This is mostly what about.
      rarity: common
      builds: [theme, gold]
      symbol: coin
      traits:
        - {when: {event: always}, effects: {attract: money}}
        - {when: {in_list: money}, effects: {multiply: 2.25, gold: 3}}
    ark:
      name: Toy Ark
      picture: ark
      flavour: One of each will do.
      rarity: uncommon
      builds: [theme]
      symbol: anchor
      traits:
        - {when: {event: always}, effects: {attract: animal}}
        - {when: {in_list: animal}, effects: {gain: {pet: 1}}, lasts: run}
        - {per: pet, max_times: 15, effects: {power: 2}}
    funny_bone:
      name: Funny Bone
      picture: funny_bone
      flavour: It is not that funny.
      rarity: uncommon
      builds: [theme, poison]
      symbol: skull
      traits:
        - {when: {event: always}, effects: {attract: body}}
        - {when: {in_list: body}, effects: {power: 14, multiply: 1.75, poison: 10}}
    palette:
      name: Painter's Palette
      picture: palette
      flavour: Colourful language.
      rarity: uncommon
      builds: [theme, gem]
      symbol: drop
      traits:
        - {when: {event: always}, effects: {attract: color}}
        - {when: {in_list: color}, effects: {multiply: 2.75, retype: {to: GEM, count: 3, typed: false}}}
    gramophone:
      name: Gramophone
      picture: gramophone
      flavour: Crash, bang and, on the other side, wallop.
      rarity: uncommon
      builds: [theme, shatter]
      symbol: note
      traits:
        - {when: {event: always}, effects: {attract: sound}}
        - {when: {in_list: sound}, effects: {multiply: 2.5, knock_out: 2}}
    net:
      name: Butterfly Net
      picture: net
      flavour: Everything belongs in some drawer.
      rarity: uncommon
      builds: [theme]
      symbol: target
      traits:
        - {when: {themed: true}, effects: {power: 4, damage_percent: 130}}
    encyclopedia:
      name: Encyclopedia
      picture: encyclopedia
      flavour: "Volume one: Aardvark to Abacus."
      rarity: rare
      builds: [theme]
      symbol: book
      traits:
        - {when: {themed: true}, effects: {gain: {fact: 1}}, lasts: run}
        - {when: {themed: true}, per: fact, max_times: 20, effects: {multiply: 1.05}}

    # Shattering and sparks
    fork:
      name: Tuning Fork
      picture: fork
      flavour: Every chant has a note that it can't stand.
      rarity: common
      builds: [shatter]
      symbol: note
      traits:
        - {when: {event: chant_shattered}, effects: {damage_percent: 190}}
    heckler:
      name: Heckler's Eye
      picture: heckler
      flavour: It has seen better.
      rarity: common
      builds: [shatter]
      symbol: eye
      traits:
        - {when: {event: cast}, per: knocked_out, effects: {damage_percent: 55}}
    magnet:
      name: Horseshoe Magnet
      picture: magnet
      flavour: Finders, keepers.
      rarity: common
      builds: [shatter, letter]
      symbol: anchor
      traits:
        - {when: {event: chant_shattered}, effects: {power: 28, keep_knocked_out: true}}
    dustpan:
      name: Dustpan
      picture: dustpan
      flavour: Somebody has to, and there is often a coin in it.
      rarity: common
      builds: [shatter, gold]
      symbol: hand
      traits:
        - {when: {event: chant_shattered}, per: knocked_out, effects: {power: 4, gold: 1}}
    tinderbox:
      name: Tinderbox
      picture: tinderbox
      flavour: Keep away from chants.
      rarity: common
      builds: [shatter]
      symbol: flame
      traits:
        - {when: {event: duel_start}, effects: {spark: 2}}
        - {per: spark, effects: {power: 9}}
    shard:
      name: Shard Collector
      picture: shard
      flavour: Each is labelled with what it was going to say.
      rarity: uncommon
      builds: [shatter]
      symbol: gem
      traits:
        - {when: {event: chant_shattered}, effects: {gain: {shard: 1}}, lasts: run}
        - {per: shard, max_times: 35, effects: {power: 1}}
    jar:
      name: Lightning in a Jar
      picture: jar
      flavour: Do not shake. Do not open. Do not stand there.
      rarity: uncommon
      builds: [shatter, long]
      symbol: bolt
      traits:
        - {when: {event: always}, effects: {extra_sparks: 2}}
        - {when: {event: duel_start}, effects: {spark: 1}}
        - {per: spark, effects: {damage_percent: 65}}
    rocket:
      name: Skyrocket
      picture: rocket
      flavour: Light the blue paper and conclude.
      rarity: uncommon
      builds: [shatter]
      symbol: star
      traits:
        - {when: {event: chant_shattered}, effects: {spark: 1}}
        - {when: {event: cast, at_least: {spark: 2}}, effects: {multiply: 3, spark: -2}}
    slingshot:
      name: Slingshot
      picture: slingshot
      flavour: Confiscated in the year 912.
      rarity: uncommon
      builds: [shatter]
      symbol: target
      traits:
        - {when: {event: turn_start}, effects: {knock_out: 1}}
        - {when: {event: chant_shattered}, effects: {damage_percent: 160}}
    nutcracker:
      name: Nutcracker
      picture: nutcracker
      flavour: There is something good inside most arguments.
      rarity: uncommon
      builds: [shatter, gem]
      symbol: fang
      traits:
        - {when: {event: chant_shattered}, effects: {spark: 1, retype: {to: GEM, count: 3, typed: false}}}
    gong:
      name: Cracked Gong
      picture: gong
      flavour: Dinner is cancelled.
      rarity: rare
      builds: [shatter]
      symbol: bell
      traits:
        - {when: {event: chant_shattered}, effects: {gain: {crack: 1}}, lasts: run}
        - {when: {event: chant_shattered}, per: crack, max_times: 12, effects: {multiply: 1.07}}

    # Chants
    hymnal:
      name: Gilded Hymnal
      picture: hymnal
      flavour: All nineteen verses.
      rarity: common
      builds: [chant]
      symbol: book
      traits:
        - {when: {event: chant_landed}, effects: {power: 30}}
    candle:
      name: Vigil Candle
      picture: candle
      flavour: It minds being blown out.
      rarity: common
      builds: [chant]
      symbol: candle
      traits:
        - {when: {event: chant_landed}, effects: {damage_percent: 105, heal: 6}}
        - {when: {event: chant_lost}, effects: {damage: 40}}
    earmuffs:
      name: Earmuffs
      picture: earmuffs
      flavour: La la la.
      rarity: common
      builds: [chant]
      symbol: shield
      traits:
        - {when: {event: always}, effects: {extra_shatter_percent: 25}}
        - {when: {event: chant_landed}, effects: {damage_percent: 170}}
    thurible:
      name: Green Thurible
      picture: thurible
      flavour: The congregation has been thinning.
      rarity: common
      builds: [chant, poison]
      symbol: skull
      traits:
        - {when: {event: chant_begun}, effects: {poison: 7}}
        - {when: {event: chant_landed}, per: letter, effects: {damage_percent: 35}}
    umbrella:
      name: Cantor's Umbrella
      picture: umbrella
      flavour: For singing in.
      rarity: common
      builds: [chant, shield]
      symbol: shield
      traits:
        - {when: {event: chant_begun}, effects: {shield: 20}}
        - {when: {event: chant_landed}, effects: {damage_percent: 130}}
    organ:
      name: Pocket Organ
      picture: organ
      flavour: It needs a large pocket.
      rarity: uncommon
      builds: [chant]
      symbol: note
      traits:
        - {when: {event: always}, effects: {extra_chant_multiplier: 2.75}}
    beads:
      name: Worry Beads
      picture: beads
      flavour: One for everything that might have gone wrong.
      rarity: uncommon
      builds: [chant]
      symbol: ring
      traits:
        - {when: {event: chant_landed}, effects: {gain: {bead: 1}}, lasts: run}
        - {per: bead, max_times: 25, effects: {damage_percent: 10}}
    metronome:
      name: Metronome
      picture: metronome
      flavour: Tick, and after a suitable pause, tock.
      rarity: uncommon
      builds: [chant, shatter]
      symbol: hourglass
      traits:
        - {when: {event: chant_landed}, effects: {gain: {tick: 1}}, lasts: run}
        - {when: {event: cast}, per: tick, effects: {multiply: 3, reset: tick}}
    songbird:
      name: Caged Songbird
      picture: songbird
      flavour: It only knows the chorus.
      rarity: rare
      builds: [chant, gem]
      symbol: feather
      traits:
        - {when: {event: chant_landed}, effects: {fire_again: 1, multiply: 1.2, spark: 1}}
    harp:
      name: Unfinished Harp
      picture: harp
      flavour: Some assembly required.
      rarity: rare
      builds: [chant]
      symbol: note
      traits:
        - {when: {event: chant_landed}, effects: {gain: {string: 1}}, lasts: run}
        - {when: {event: always}, per: string, max_times: 15, effects: {extra_chant_multiplier: 0.26}}

    # Gems and coloured tiles
    pickaxe:
      name: Pickaxe
      picture: pickaxe
      flavour: Long words go deeper.
      rarity: common
      builds: [gem, long]
      symbol: sword
      traits:
        - {when: {min_length: 5}, effects: {retype: {to: GEM, count: 3, typed: false}}}
    geode:
      name: Geode
      picture: geode
      flavour: Dull company until you get to know it.
      rarity: common
      builds: [gem]
      symbol: gem
      traits:
        - {when: {event: duel_start}, effects: {retype: {to: GEM, count: 4, typed: false}}}
        - {when: {tile_types: GEM}, effects: {power: 10}}
    whetstone:
      name: Whetstone
      picture: whetstone
      flavour: For cutting remarks.
      rarity: common
      builds: [gem]
      symbol: sword
      traits:
        - {when: {tile: {types: ATK+}}, per: tile, effects: {power: 14}}
    paint:
      name: Pot of War Paint
      picture: paint
      flavour: Two coats.
      rarity: common
      builds: [gem]
      symbol: drop
      traits:
        - {when: {event: turn_start}, effects: {retype: {to: ATK+, count: 5, typed: false}}}
    loaf:
      name: Plain Loaf
      picture: loaf
      flavour: Nothing fancy.
      rarity: common
      builds: [letter]
      symbol: leaf
      traits:
        - {when: {not: {tile: {typed: true}}}, effects: {power: 20, damage_percent: 220}}
    oyster:
      name: Sulking Oyster
      picture: oyster
      flavour: It makes the best of an irritation.
      rarity: common
      builds: [gem, shield]
      symbol: ring
      traits:
        - {when: {event: hurt}, effects: {shield: 10, retype: {to: GEM, count: 4, typed: false}}}
    loupe:
      name: Jeweller's Loupe
      picture: loupe
      flavour: Hm. Hm. I can give you two.
      rarity: common
      builds: [gem, gold]
      symbol: eye
      traits:
        - {when: {event: duel_start}, effects: {retype: {to: GEM, count: 3, typed: false}}}
        - {when: {tile_types: GEM}, effects: {damage_percent: 160, gold: 1}}
    cheese:
      name: Ripe Cheese
      picture: cheese
      flavour: It improves with neglect.
      rarity: uncommon
      builds: [gem, letter]
      symbol: moon
      traits:
        - {when: {event: turn_start}, effects: {revalue: {by: 2, count: 12}}}
    prism:
      name: Flawless Prism
      picture: prism
      flavour: It sees every side of the question.
      rarity: uncommon
      builds: [gem]
      symbol: gem
      traits:
        - {per: colour, effects: {damage_percent: 70}}
    weather:
      name: Heart of the Weather
      picture: weather
      flavour: Changeable, with a chance of smiting.
      rarity: uncommon
      builds: [gem]
      symbol: flame
      traits:
        - {when: {tile: {types: [FIRE, FROST, STORM]}}, per: tile, effects: {damage_percent: 200, storm: 6}}
    glove:
      name: Velvet Glove
      picture: glove
      flavour: The iron hand is sold separately.
      rarity: uncommon
      builds: [gem]
      symbol: hand
      traits:
        - {when: {tile_types: [THIEF, DRAIN, WILD]}, effects: {damage_percent: 260, drain_percent: 10}}
    tiara:
      name: Dowager's Tiara
      picture: tiara
      flavour: There is always room for one more.
      rarity: uncommon
      builds: [gem]
      symbol: crown
      traits:
        - {when: {tile_types: GEM}, effects: {gain: {carat: 1}}, lasts: run}
        - {when: {tile_types: GEM}, per: carat, max_times: 20, effects: {power: 3}}
    crystal:
      name: Seed Crystal
      picture: crystal
      flavour: Keep one back for planting.
      rarity: rare
      builds: [gem]
      symbol: gem
      traits:
        - {when: {event: duel_start}, effects: {retype: {to: GEM, count: 4, typed: false}}}
        - {when: {event: turn_start}, effects: {spread: GEM}}
    kaleidoscope:
      name: Kaleidoscope
      picture: kaleidoscope
      flavour: The same again, but more so.
      rarity: rare
      builds: [gem, poison]
      symbol: spiral
      traits:
        - {when: {tile: {typed: true}}, effects: {fire_again: 1, damage_percent: 60}}

    # Poison
    vial:
      name: Alchemist's Vial
      picture: vial
      flavour: The label has dissolved.
      rarity: common
      builds: [poison]
      symbol: potion
      traits:
        - {when: {event: duel_start}, effects: {poison: 4}}
        - {when: {enemy_poisoned: true}, effects: {damage_percent: 100}}
    tail:
      name: Serpent's Tail
      picture: tail
      flavour: Plurals are its favourites.
      rarity: common
      builds: [poison, letter]
      symbol: fang
      traits:
        - {when: {ends_with: S}, per: letter, effects: {power: 5, poison: 1}}
    nettle:
      name: Pressed Nettle
      picture: nettle
      flavour: It makes a strong first impression.
      rarity: common
      builds: [poison]
      symbol: leaf
      traits:
        - {when: {enemy_poisoned: false, holds: N}, effects: {damage_percent: 320, poison: 10}}
    green_ink:
      name: Green Ink
      picture: green_ink
      flavour: For letters to the editor.
      rarity: common
      builds: [poison, gem]
      symbol: drop
      traits:
        - {when: {event: duel_start}, effects: {retype: {to: POISON, count: 4, typed: false}}}
        - {when: {tile_types: POISON}, effects: {damage_percent: 170}}
    toad:
      name: Familiar Toad
      picture: toad
      flavour: Over-familiar, if anything.
      rarity: uncommon
      builds: [poison]
      symbol: skull
      traits:
        - {when: {event: turn_start}, effects: {poison: 3}}
        - {per: enemy_poison, max_times: 12, effects: {power: 3}}
    toadstool:
      name: Spotted Toadstool
      picture: toadstool
      flavour: It thrives on anything soft.
      rarity: uncommon
      builds: [poison, letter]
      symbol: leaf
      traits:
        - {when: {holds: U}, effects: {gain: {spore: 1}}, lasts: run}
        - {when: {holds: U}, per: spore, max_times: 12, effects: {poison: 1, power: 4}}
    leech:
      name: Doctor's Leech
      picture: leech
      flavour: It has a degree in something.
      rarity: uncommon
      builds: [poison, shield]
      symbol: fang
      traits:
        - {when: {event: duel_start}, effects: {poison: 7}}
        - {when: {event: turn_end}, per: enemy_poison, effects: {shield: 1}}
    cauldron:
      name: Simmering Cauldron
      picture: cauldron
      flavour: It is better the next day.
      rarity: rare
      builds: [poison]
      symbol: potion
      traits:
        - {effects: {poison: 8}}
        - {per: enemy_poison, max_times: 15, effects: {multiply: 1.06}}
    apple:
      name: Stepmother's Apple
      picture: apple
      flavour: One a day is plenty.
      rarity: rare
      builds: [poison, letter]
      symbol: heart
      traits:
        - {when: {holds: A}, effects: {poison: 6}}
        - {when: {holds: A, enemy_poisoned: true}, effects: {multiply: 2}}

    # Gold
    piggy:
      name: Piggy Bank
      picture: piggy
      flavour: It takes an interest.
      rarity: common
      builds: [gold]
      symbol: coin
      traits:
        - {when: {event: duel_won}, per: gold, per_every: 8, max_times: 12, effects: {gold: 1}}
        - {when: {at_least: {gold: 50}}, effects: {damage_percent: 90}}
    nib:
      name: Hack's Nib
      picture: nib
      flavour: Paid by the letter, and it shows, indubitably.
      rarity: common
      builds: [gold, long]
      symbol: feather
      traits:
        - {per: letter, per_every: 3, effects: {power: 4, gold: 1}}
    mark:
      name: Maker's Mark
      picture: mark
      flavour: Butcher, baker, debtor.
      rarity: common
      builds: [gold, wordplay]
      symbol: hand
      traits:
        - {when: {ends_with: [ER, OR]}, effects: {power: 44, gold: 4}}
    last_word:
      name: The Last Word
      picture: last_word
      flavour: Zyzzyva.
      rarity: common
      builds: [gold]
      symbol: target
      traits:
        - {when: {event: duel_won}, effects: {gold: 10}}
        - {when: {enemy_health_below: 60}, per: relic_to_left, effects: {power: 16}}
    nest_egg:
      name: Nest Egg
      picture: nest_egg
      flavour: Do not sit on it. Well, do.
      rarity: uncommon
      builds: [gold]
      symbol: coin
      traits:
        - {per: gold, per_every: 5, max_times: 30, effects: {power: 1}}
    meter:
      name: Coin-Fed Wand
      picture: meter
      flavour: Exact change only.
      rarity: uncommon
      builds: [gold]
      symbol: coin
      traits:
        - {when: {at_least: {gold: 1}}, effects: {damage_percent: 140, gold: -1}}
    goose:
      name: Golden Goose
      picture: goose
      flavour: Please do not look inside.
      rarity: uncommon
      builds: [gold]
      symbol: feather
      traits:
        - {when: {event: duel_won}, effects: {gain: {egg: 1}, gold: 4}, lasts: run}
        - {when: {holds: [G, O]}, per: egg, max_times: 16, effects: {damage_percent: 15}}
    scales:
      name: Crooked Scales
      picture: scales
      flavour: Your words carry more weight when you are rich.
      rarity: rare
      builds: [gold]
      symbol: coin
      traits:
        - {when: {even_length: false}, per: gold, per_every: 15, max_times: 10, effects: {multiply: 1.12}}

    # Shields
    shell:
      name: Echoing Shell
      picture: shell
      flavour: You can hear the C, twice.
      rarity: common
      builds: [shield, wordplay]
      symbol: spiral
      traits:
        - {when: {repeated_letter: true}, effects: {damage_percent: 190, shield: 6}}
    thorns:
      name: Briar Shield
      picture: thorns
      flavour: Hold it by the other side.
      rarity: common
      builds: [shield]
      symbol: leaf
      traits:
        - {when: {event: duel_start}, effects: {shield: 15}}
        - {when: {event: enemy_word}, effects: {damage: 10}}
        - {when: {status: shield}, effects: {power: 22}}
    helmet:
      name: Dented Helmet
      picture: helmet
      flavour: Vowels only let the draught in.
      rarity: common
      builds: [shield, letter]
      symbol: shield
      traits:
        - {per: consonant, effects: {power: 2, shield: 2}}
    ram:
      name: Battering Ram
      picture: ram
      flavour: The best defence, thrown.
      rarity: uncommon
      builds: [shield]
      symbol: sword
      traits:
        - {when: {event: duel_start}, effects: {shield: 35}}
        - {per: shield, per_every: 1, max_times: 40, effects: {power: 1}}
    tortoise:
      name: Elderly Tortoise
      picture: tortoise
      flavour: It will get there.
      rarity: uncommon
      builds: [shield, long]
      symbol: shield
      traits:
        - {when: {min_length: 6}, effects: {gain: {scale: 1}}, lasts: run}
        - {per: scale, max_times: 6, effects: {power: 3, shield: 1}}
    anvil:
      name: Travelling Anvil
      picture: anvil
      flavour: Every blow leaves something better shaped.
      rarity: uncommon
      builds: [shield]
      symbol: anchor
      traits:
        - {effects: {shield: 5}}
        - {when: {event: turn_end, status: shield}, effects: {revalue: {by: 4, count: 3}}}
    sandcastle:
      name: Sandcastle
      picture: sandcastle
      flavour: Impregnable until about four o'clock.
      rarity: rare
      builds: [shield, wordplay]
      symbol: shield
      traits:
        - {when: {even_length: true}, effects: {shield: 12}}
        - {when: {even_length: false}, per: shield, max_times: 30, effects: {damage_percent: 12}}

    # Wordplay
    mask:
      name: Twin Mask
      picture: mask
      flavour: Both of them are the evil one.
      rarity: common
      builds: [wordplay]
      symbol: mask
      traits:
        - {when: {doubled_letter: true}, effects: {damage_percent: 300}}
    bell:
      name: Ringing Bell
      picture: bell
      flavour: Still going.
      rarity: common
      builds: [wordplay, long]
      symbol: bell
      traits:
        - {when: {holds: [IN, NG]}, effects: {power: 26}}
        - {when: {ends_with: ING}, effects: {damage_percent: 200, storm: 12}}
    hourglass:
      name: Glass of Things Past
      picture: hourglass
      flavour: It happened, and so it happens again.
      rarity: common
      builds: [wordplay]
      symbol: hourglass
      traits:
        - {when: {ends_with: ED}, effects: {fire_again: 2, heal: 10}}
    quill:
      name: Sly Quill
      picture: quill
      flavour: Quietly, deftly, thievishly.
      rarity: common
      builds: [wordplay, letter]
      symbol: feather
      traits:
        - {when: {ends_with: Y}, effects: {power: 34, damage_percent: 150, snatch: {whose: enemy}}}
    key:
      name: Key of Undoing
      picture: key
      flavour: Unlocks, relocks and delocks.
      rarity: common
      builds: [wordplay]
      symbol: key
      traits:
        - {when: {starts_with: [UN, RE, DE]}, effects: {power: 18, damage_percent: 220, purify: {count: 12}}}
    dawn:
      name: Dawn Medallion
      picture: dawn
      flavour: An early, open, easy start.
      rarity: common
      builds: [wordplay, gem]
      symbol: sun
      traits:
        - {when: {starts_with: [A, E, I, O, U]}, effects: {power: 32, revalue: {by: 3, count: 2}}}
    whisper:
      name: Whispering Frost
      picture: whisper
      flavour: Shh.
      rarity: common
      builds: [wordplay, shield]
      symbol: snowflake
      traits:
        - {when: {holds: [CH, SH, TH, WH]}, effects: {power: 32, freeze: 2, shield: 6}}
    blocks:
      name: Alphabet Blocks
      picture: blocks
      flavour: "Almost, begin, chimp: a first reader."
      rarity: common
      builds: [wordplay]
      symbol: book
      traits:
        - {when: {alphabetical: 3}, effects: {power: 2, damage_percent: 280}}
    carbon:
      name: Carbon Paper
      picture: carbon
      flavour: See above.
      rarity: common
      builds: [wordplay, letter]
      symbol: scroll
      traits:
        - {when: {like_relic: left}, effects: {damage_percent: 130}}
    star:
      name: Five-Pointed Star
      picture: star
      flavour: It makes five good points.
      rarity: uncommon
      builds: [wordplay, shatter]
      symbol: star
      traits:
        - {when: {min_length: 5, max_length: 5}, effects: {gain: {point: 1}}, lasts: run}
        - {per: point, max_times: 25, effects: {damage_percent: 8}}
    peppers:
      name: Peck of Peppers
      picture: peppers
      flavour: Picked, pickled, plainly potent.
      rarity: uncommon
      builds: [wordplay, letter]
      symbol: flame
      traits:
        - {when: {alliterates: true}, effects: {power: 5, multiply: 2.25, burn: 1}}
    bookends:
      name: Bookends
      picture: bookends
      flavour: Stops, starts, stays.
      rarity: uncommon
      builds: [wordplay, shield]
      symbol: book
      traits:
        - {when: {same_ends: true}, effects: {multiply: 3.5, shield: 12}}
    ouroboros:
      name: Ouroboros Ring
      picture: ouroboros
      flavour: It has been meaning to stop.
      rarity: uncommon
      builds: [wordplay]
      symbol: ring
      traits:
        - {when: {chain: true}, effects: {gain: {coil: 1}}, lasts: run}
        - {per: coil, effects: {power: 2}}
    cherries:
      name: Pair of Cherries
      picture: cherries
      flavour: Good, better, bookkeeper.
      rarity: rare
      builds: [wordplay]
      symbol: heart
      traits:
        - {when: {doubled_letter: true}, effects: {gain: {pip: 1}, multiply: 1.75}, lasts: run}
        - {when: {doubled_letter: true}, per: pip, max_times: 8, effects: {damage_percent: 25}}

    # For any build
    heart:
      name: Stubborn Heart
      picture: heart
      flavour: It has been told, and it won't listen.
      rarity: common
      symbol: heart
      traits:
        - {per: missing_health, per_every: 10, effects: {damage_percent: 14}}
    blood_ink:
      name: Blood Ink
      picture: blood_ink
      flavour: Write what you know.
      rarity: common
      symbol: skull
      traits:
        - {effects: {damage_percent: 110, self_damage: 2}}
    lolly:
      name: Ice Lolly
      picture: lolly
      flavour: Best before the second act.
      rarity: common
      symbol: snowflake
      traits:
        - {effects: {power: 20}}
        - {when: {event: duel_won}, effects: {gain: {drip: 1}}, lasts: run}
        - {per: drip, effects: {power: -1}}
    eraser:
      name: Well-Chewed Eraser
      picture: eraser
      flavour: Everybody makes misteaks.
      rarity: common
      builds: [long, theme]
      symbol: hand
      traits:
        - {when: {event: use}, uses: 2, effects: {destroy: {count: 4, pick: worst}}}
        - {effects: {power: 10}}
    pistol:
      name: Starting Pistol
      picture: pistol
      flavour: It saves on introductions.
      rarity: common
      symbol: bolt
      traits:
        - {when: {like_relic: right}, uses: 2, effects: {damage_percent: 140, spark: 1}}
    diary:
      name: Secret Diary
      picture: diary
      flavour: "Dear diary: another one."
      rarity: uncommon
      symbol: book
      traits:
        - {when: {new_word: true}, effects: {gain: {page: 1}}, lasts: run}
        - {when: {new_word: true}, per: page, max_times: 50, effects: {damage_percent: 3}}
    clock:
      name: Cuckoo Clock
      picture: clock
      flavour: Have something ready for when it comes out.
      rarity: uncommon
      symbol: hourglass
      traits:
        - {every: 3, lasts: run, effects: {multiply: 2.75}}
    doll:
      name: Pincushion Doll
      picture: doll
      flavour: It keeps a list.
      rarity: uncommon
      symbol: heart
      traits:
        - {when: {event: hurt}, effects: {gain: {pin: 1}}, lasts: run}
        - {per: pin, max_times: 30, effects: {power: 1}}
    corkscrew:
      name: Corkscrew
      picture: corkscrew
      flavour: Saving them for a special occasion.
      rarity: uncommon
      builds: [gold]
      symbol: spiral
      traits:
        - {effects: {power: 10}}
        - {per: potion, effects: {damage_percent: 50}}
    phoenix:
      name: Phoenix Feather
      picture: phoenix
      flavour: The rest of the bird will be along shortly.
      rarity: rare
      symbol: feather
      traits:
        - {when: {health_below: 62}, effects: {multiply: 2}}
        - {when: {event: about_to_fall}, uses: 1, lasts: run, effects: {revive_percent: 60}}
    mirror:
      name: Forger's Mirror
      picture: mirror
      flavour: An original in every other respect.
      rarity: rare
      symbol: mask
      traits:
        - {when: {event: always}, effects: {copy_relic: left}}
        - {when: {event: always}, effects: {extra_tiles: -2}}

    # A boss's relics: each is strong, and has its price.
    guillotine:
      name: Paper Guillotine
      picture: guillotine
      flavour: The editor's decision is fi
      rarity: boss
      builds: [short]
      symbol: sword
      traits:
        - {when: {max_length: 4}, effects: {multiply: 2.25}}
        - {when: {min_length: 6}, effects: {multiply: 0.5}}
    bottle:
      name: Ship in a Bottle
      picture: bottle
      flavour: It all fits, if you fold the masts.
      rarity: boss
      builds: [long]
      symbol: anchor
      traits:
        - {when: {event: always}, effects: {extra_tiles: -3}}
        - {when: {event: turn_start}, effects: {retype: {to: WILD, pick: worst}}}
        - {when: {min_length: 5}, effects: {multiply: 2.75}}
    scarlet:
      name: Scarlet Letter
      picture: scarlet
      flavour: Everyone knows what you spelled.
      rarity: boss
      builds: [letter]
      symbol: heart
      traits:
        - {when: {holds: A}, per: held, effects: {multiply: 1.9}}
        - {when: {lacks: A}, effects: {self_damage: 6}}
    globe:
      name: Know-All's Globe
      picture: globe
      flavour: Stick to the subject.
      rarity: boss
      builds: [theme]
      symbol: ring
      traits:
        - {when: {themed: true}, effects: {multiply: 1.75}}
        - {when: {themed: false}, effects: {damage_percent: -25}}
    sledge:
      name: Sledgehammer
      picture: sledge
      flavour: A rebuttal.
      rarity: boss
      builds: [shatter]
      symbol: sword
      traits:
        - {when: {event: cast}, effects: {multiply: 1.25}}
        - {when: {event: chant_shattered}, effects: {multiply: 1.4, spark: 1}}
        - {when: {event: always}, effects: {extra_chant_multiplier: -1}}
    cowl:
      name: Cantor's Cowl
      picture: cowl
      flavour: The vow is the opposite of silence.
      rarity: boss
      builds: [chant]
      symbol: moon
      traits:
        - {when: {event: always}, effects: {must_chant: true}}
        - {effects: {multiply: 2.2}}
    basilisk:
      name: Basilisk's Egg
      picture: basilisk
      flavour: It looks at your tiles. It also looks at you.
      rarity: boss
      builds: [gem]
      symbol: eye
      traits:
        - {when: {event: turn_start}, effects: {retype: {to: GEM, typed: false}, self_damage: 3}}
        - {when: {tile: {place: 1, types: GEM}}, effects: {multiply: 1.8}}
    chalice:
      name: Poisoned Chalice
      picture: chalice
      flavour: After you. No, after you.
      rarity: boss
      builds: [poison]
      symbol: potion
      traits:
        - {when: {min_vowels: 3}, effects: {multiply: 2.1, poison: 12}}
        - {when: {event: duel_start}, effects: {take: {poison: 3}}}
    midas:
      name: Hand of Midas
      picture: midas
      flavour: Lunch is a problem.
      rarity: boss
      builds: [gold]
      symbol: hand
      traits:
        - {when: {holds: [G, O, L, D]}, per: held, effects: {multiply: 1.3, gold: 1}}
        - {when: {event: hurt}, effects: {gold: -3}}
    armour:
      name: Full Plate
      picture: armour
      flavour: There is nowhere to keep anything.
      rarity: boss
      builds: [shield]
      symbol: shield
      traits:
        - {when: {event: turn_start}, effects: {shield: 10}}
        - {when: {at_least: {consonant: 4}}, effects: {multiply: 2}}
        - {when: {event: always}, effects: {extra_tiles: -1}}
    shackles:
      name: Golden Shackles
      picture: shackles
      flavour: One thing leads to another, or else.
      rarity: boss
      builds: [wordplay]
      symbol: lock
      traits:
        - {when: {chain: true}, effects: {multiply: 3.5}}
        - {when: {event: always}, effects: {extra_sparks: -2}}
    cannon:
      name: Glass Cannon
      picture: cannon
      flavour: Handle with abandon.
      rarity: boss
      symbol: target
      traits:
        - {when: {at_most: {missing_health: 100}}, effects: {multiply: 1.9}}
        - {when: {event: enemy_word}, effects: {damage_percent: 25}}
    paw:
      name: Monkey's Paw
      picture: paw
      flavour: You did ask.
      rarity: boss
      symbol: hand
      traits:
        - {when: {event: duel_won}, effects: {gold: -8}}
        - {when: {min_length: 5, max_length: 5}, effects: {multiply: 3}}
