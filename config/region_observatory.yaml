# The Old Observatory, a second region for act 3. Its idea is orbits and phases: what a word is worth depends on the
# word before it, so the player plans two words ahead. Numbers are those of a free duel.
x-turn: &half {event: health_crossed, health_below: 50, phase: 1}

monsters:
  ursa:
    name: Little Bear
    blurb: Is tired of being told that he looks like a saucepan.
    sprite: ursa
    act: observatory
    height: 1.0
    health: 85
    weak_to: food
    guards:
      - {name: Too Big, symbol: sun, when: {min_length: 6}}
      - {name: Just Right, symbol: heart, when: {min_length: 5, max_length: 5}}
      - {name: Too Small, symbol: star, when: {max_length: 4}}
    traits:
      - name: Big Dip
        when: {event: enemy_word, min_length: 5, longer: true}
        effects: {multiply: 2}
        flavour: A short word, then a long one.
    pattern:
      - damage: 51
        deadly: true
        words: [SAUCEPAN, CLANGING, SKILLET, WALLOP, CLOBBER, DIPPER, BONKED, LADLING, RATTLE, LADLE, STRIKE, TINPOT]
      - damage: 12
        effects: {heal: 10}
        words: [PORRIDGE, OATMEAL, HONEYED, SLURPING, SECONDS, SUPPER, LUKEWARM, SPOONFUL]

  gemini:
    name: Gemini
    blurb: Twins who have nothing in common, and say so together.
    sprite: gemini
    act: observatory
    health: 90
    teeth: 4
    guards:
      - {name: Matching Hats, symbol: crown, when: {doubled_letter: true}}
      - {name: Same Initials, symbol: feather, when: {alliterates: true}}
      - {name: Same Height, symbol: star, when: {same_length: true}}
    traits:
      - name: One Each
        when: {event: enemy_word, same_length: true}
        effects: {multiply: 2.5}
    pattern:
      - {damage: 19, words: [BICKER, SQUABBLE, BLAMING, QUARREL, TATTLE, ELBOWED, PINCHING, SHOVED]}
      - {damage: 19, words: [COPYCAT, LIKEWISE, DOUBLE, MIRROR, RETORT, SIBLING, PAYBACK, MATCHING]}

  libra:
    name: Justice Libra
    blurb: Sees both sides, and finds them guilty.
    sprite: libra
    act: observatory
    health: 80
    guards:
      - {name: The Oath, symbol: book, when: {chanted: true}, strength: 4}
      - {name: Prosecution, symbol: sword, when: {even_length: true}}
      - {name: Defence, symbol: shield, when: {even_length: false}}
    traits:
      - name: On the One Hand
        when: {event: enemy_word, even_round: false, starts_with: [A, B, C, D, E, F, G, H, I, J, K, L]}
        effects: {multiply: 2}
      - name: On the Other
        when: {event: enemy_word, even_round: true, starts_with: [M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z]}
        effects: {multiply: 2}
    pattern:
      - damage: 12
        effects: {shield: 12}
        words: [BALANCE, WEIGHING, PONDER, MEASURE, HOWEVER, ADJOURN, EVIDENCE, WHEREAS]
      - damage: 63
        deadly: true
        words: [GUILTY, VERDICT, SENTENCE, JUDGMENT, CONVICT, PUNISH, CONTEMPT, GAVELS, RULING, TRIAL, DETAIN, ORDERS]

  comet:
    name: The Late Comet
    blurb: Drops in every 76 years. Can't stop.
    sprite: comet
    act: observatory
    height: 0.95
    health: 80
    teeth: 2
    guards:
      - {name: Long Tail, symbol: flame, when: {min_length: 6}}
      - {name: Flying Visit, symbol: bolt, when: {max_length: 4}}
      - {name: Orbit, symbol: ring, when: {holds: O}}
    traits:
      - name: Far Away
        when: {event: enemy_word, even_round: false}
        effects: {multiply: 0.5, revalue: {whose: enemy, by: 2, count: 12}}
        flavour: Keep a good word back for its return.
      - {name: Can't Stop, when: {event: turn_start}, every: 4, effects: {say: "Same time in 76 years?", flee: true}}
      - {name: Caught, when: {event: about_to_fall}, effects: {drop_gold: true}}
    pattern:
      - damage: 13
        effects: {rob: 10}
        words: [SOUVENIR, KEEPSAKE, LUGGAGE, POSTCARD, TRINKET, MEMENTO, PACKING, BORROW]
      - {damage: 26, words: [WHOOSH, HURTLING, STREAK, ZOOMING, FAREWELL, BLAZING, DASHED, CHEERIO]}

  blackhole:
    name: Small Black Hole
    blurb: Couldn't possibly. Well, perhaps just the one planet.
    sprite: blackhole
    act: observatory
    health: 95
    teeth: 5
    guards:
      - {name: Slow Time, symbol: hourglass, when: {chanted: true}, strength: 4}
      - {name: No Escape, symbol: lock, when: {lacks: [E, S]}}
      - {name: Squeeze, symbol: spiral, when: {longer: false}}
    traits:
      - name: Spiral In
        when: {event: enemy_word, longer: false}
        effects: {damage_percent: 100}
        flavour: Start long, and work your way down.
    pattern:
      - damage: 14
        effects: {douse: 1}
        words: [GRAVITY, TUGGING, VORTEX, WHIRLING, ATTRACT, SUCTION, DRAGGED, FUNNEL]
      - damage: 60
        deadly: true
        words: [SWALLOW, GULPING, ENGULF, DEVOUR, VANISH, OBLIVION, SPAGHETTI, ABSORB, INHALE, EATEN, DRAIN, SLURP]

  telescope:
    name: Nosy Telescope
    blurb: Was only looking at the stars. Your curtains were in the way.
    sprite: telescope
    act: observatory
    health: 85
    guards:
      - {name: Curtains, symbol: mask, when: {lacks: [O, I]}}
      - {name: Lens, symbol: eye, when: {holds: O}}
      - {name: Extension, symbol: target, when: {longer: true}}
    traits:
      - name: Never Saw It Coming
        when: {event: enemy_word, at_most: {shared_letter: 1}}
        effects: {multiply: 2.5}
    pattern:
      - damage: 12
        effects: {give: {frailty: 2}}
        words: [PEERING, SNOOPING, SQUINT, MAGNIFY, INSPECT, GAWPING, FOCUSED, OBSERVE]
      - damage: 48
        deadly: true
        words: [ZOOMING, EXTEND, PRODDED, EYEPIECE, TRIPOD, SPYGLASS, JABBING, CLOSER, LENSES, STARE, NEARER, POINT]

  ringmaster:
    name: Ringmaster Saturn
    blurb: Has seven rings, and would like to see you go through three.
    sprite: ringmaster
    act: observatory
    elite: true
    height: 1.2
    health: 155
    teeth: 4
    guards:
      - {name: Hoop of Fire, symbol: flame, when: {holds: U}}
      - {name: High Hoop, symbol: ring, when: {holds: I}}
      - {name: Low Hoop, symbol: ring, when: {holds: A}}
    traits:
      - name: Encore
        when: {event: enemy_word, alliterates: true}
        effects: {damage_percent: 100}
    pattern:
      - damage: 20
        effects: {rob: 8}
        words: [TICKETS, FANFARE, DRUMROLL, WELCOME, POPCORN, SPECTACLE, CIRCUS, MARVEL]
      - damage: 24
        effects: {burn: 2}
        words: [BLAZING, TORCHES, JUGGLER, SCORCH, DAREDEVIL, FLAMING, SIZZLE, KINDLED]
      - damage: 99
        deadly: true
        words: [FINALE, CANNON, TRAPEZE, ACROBAT, TUMBLING, OVATION, ENCORE, CARTWHEEL, STUNTS, PARADE, LIONS, CLOWN]

  taurus:
    name: Taurus, Dealer in China
    blurb: Has never broken a thing, and is sick of being asked.
    sprite: taurus
    act: observatory
    elite: true
    height: 1.15
    health: 160
    teeth: 2
    guards:
      - {name: Red Rag, symbol: flame, when: {chanted: true}, strength: 4}
      - {name: Nose Ring, symbol: ring, when: {chain: true}}
      - {name: Best China, symbol: gem, when: {max_length: 4}}
    traits:
      - name: Sidestep
        when: {event: enemy_word, at_least: {shared_letter: 3}}
        effects: {multiply: 2, take: {strength: -4}}
    pattern:
      - damage: 18
        effects: {take: {strength: 4}}
        words: [SNORTING, PAWING, BELLOW, FUMING, GLOWER, STAMPED, SEETHE, NOSTRIL]
      - {damage: 28, words: [TEAPOT, SAUCER, CROCKERY, PORCELAIN, PLATTER, TUREEN, FRAGILE, CHIPPED]}
      - damage: 99
        deadly: true
        words: [STAMPEDE, RAMPAGE, CHARGING, TRAMPLE, BULLDOZE, SMASHING, BREAKAGE, TOSSED, HORNS, BATTER, RATTLE, ONRUSH]

campaign:
  regions:
    observatory:
      name: The Old Observatory
      act: summit
      arena: observatory
      music: observatory
      asks: Its enemies compare each word with the one before.
      opening:
        - The stairs go on through the weather, and come out on top of it.
        - Nobody has wound the sky for years, and some of it has come loose. One window, higher still, is lit.
      encounters:
        astrologer:
          title: An Astrologer Who Saw This Coming
          floor: 1
          health_percent: 115
          ai: adept
          guards:
            - {name: Prophecy, symbol: eye, when: {chanted: true}, strength: 4}
            - {name: Star Sign, symbol: star, when: {in_list: animal}}
            - {name: As Foretold, symbol: moon, when: {same_length: true}}
        watch:
          title: The Night Watch
          floor: 1
          size: 2
          health_percent: 52
          ai: apprentice
          guards:
            - {name: Handover, symbol: key, when: {chain: true}}
            - {name: Long Night, symbol: moon, when: {longer: true}}
        earthers:
          title: The Flat Sky Society
          floor: 2
          size: 3
          health_percent: 40
          ai: apprentice
          traits: [{name: Going in Circles, when: {event: enemy_word, alliterates: true}, effects: {shield: 6}}]
          guards:
            - {name: Dead Level, symbol: ring, when: {same_length: true}}
        chasers:
          title: The Eclipse Chasers
          floor: 2
          size: 2
          health_percent: 55
          ai: apprentice
          guards:
            - {name: Smoked Glass, symbol: eye, when: {in_list: light}}
            - {name: Totality, symbol: sun, when: {holds: O}}
        custody:    {title: A Family Hearing, members: [libra, gemini]}
        sighting:   {title: A Rare Sighting, members: [telescope, comet]}
        supper:     {title: A Midnight Feast, members: [ursa, blackhole]}
      bosses:
        moon:
          name: The Moon
          blurb: It is not a phase. It is several.
          sprite: moon
          music: moon
          height: 1.35
          health: 360
          letter_weights: {NEUTRAL: 48, ATK+: 32, FROST: 12, DRAIN: 8}
          ai: adept
          lines:
            entrance: ["You've caught me before I have my whole face on.", "Start small, darling, and build."]
            defeat: I shall be back in a fortnight.
            victory: And they say that I have no atmosphere.
          guards:
            - {name: Howl, symbol: note, when: {chanted: true}, strength: 4}
            - {name: Crescent, symbol: moon, when: {longer: true}}
            - {name: Dark Side, symbol: mask, when: {lacks: [E, O]}, phases: [2]}
            - {name: Last Quarter, symbol: moon, when: {longer: false}, phases: [2]}
          traits:
            - {name: Waxing, when: {event: enemy_word, phase: 1, longer: true}, effects: {multiply: 2}}
            - name: Full Moon
              when: *half
              effects: {next_phase: true, say: "That was my good side. It is all downhill from here."}
            - {name: Waning, when: {event: enemy_word, phase: 2, longer: false}, effects: {multiply: 2}}
        orrery:
          name: The Grand Orrery
          blurb: Believes that everything revolves around him, and has the gears to prove it.
          sprite: orrery
          music: orrery
          height: 1.35
          health: 200
          letter_weights: {NEUTRAL: 46, ATK+: 32, FIRE: 14, STORM: 8}
          ai: adept
          lines:
            entrance: [You are not on the model., "Everything here follows from something. See that your words do."]
            defeat: And yet it moves. Without me.
            victory: Like clockwork.
          guards:
            - {name: Mercury, symbol: bolt, when: {chain: true}}
            - {name: Venus, symbol: heart, when: {alliterates: true}}
            - {name: Jupiter, symbol: sun, when: {longer: true}}
            - {name: Winding Key, symbol: key, when: {chanted: true}, strength: 4, phases: [2]}
          traits:
            - name: Overwound
              when: *half
              effects: {next_phase: true, say: "Very well. Everybody move round one."}
            - {name: All Change, when: {event: enemy_word, phase: 2}, effects: {shift: {whose: enemy, count: 12}}}
