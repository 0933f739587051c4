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
    traits:
      - name: Little Dip
        when: {event: enemy_word, max_length: 4, at_most: {scoop: 0}}
        effects: {gain: {scoop: 1}}
      - name: Big Dip
        when: {event: enemy_word, min_length: 6, at_least: {scoop: 1}}
        effects: {multiply: 3, reset: scoop}
        flavour: A short word, then a long one.
    pattern:
      - {label: Clang, damage: 23, words: [SAUCEPAN, CLANGING, SKILLET, WALLOP, CLOBBER, DIPPER, BONKED, LADLING]}
      - label: Porridge
        damage: 12
        effects: {heal: 10}
        words: [PORRIDGE, OATMEAL, HONEYED, SLURPING, SECONDS, SUPPER, LUKEWARM, SPOONFUL]

  gemini:
    name: The Twins
    blurb: Have nothing in common, and say so together.
    sprite: gemini
    act: observatory
    health: 90
    teeth: 4
    traits:
      - name: One Each
        when: {event: enemy_word, length_is: share}
        effects: {multiply: 2.5}
        flavour: Match the length of your last word.
      - {name: Start Again, when: {event: enemy_word}, effects: {reset: share}}
      - {name: Fair Shares, when: {event: enemy_word}, per: letter, effects: {gain: {share: 1}}}
    pattern:
      - {label: His Fault, damage: 19, words: [BICKER, SQUABBLE, BLAMING, QUARREL, TATTLE, ELBOWED, PINCHING, SHOVED]}
      - {label: "No, His", damage: 19, words: [COPYCAT, LIKEWISE, DOUBLE, MIRROR, RETORT, SIBLING, PAYBACK, MATCHING]}

  libra:
    name: Justice Libra
    blurb: Sees both sides, and finds them guilty.
    sprite: libra
    act: observatory
    health: 80
    traits:
      - name: On the One Hand
        when: {event: enemy_word, even_round: false, starts_with: [A, B, C, D, E, F, G, H, I, J, K, L]}
        effects: {multiply: 2}
      - name: On the Other
        when: {event: enemy_word, even_round: true, starts_with: [M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z]}
        effects: {multiply: 2}
    pattern:
      - label: Weigh Up
        damage: 12
        effects: {shield: 12}
        words: [BALANCE, WEIGHING, PONDER, MEASURE, HOWEVER, ADJOURN, EVIDENCE, WHEREAS]
      - {label: Sentence, damage: 28, words: [GUILTY, VERDICT, SENTENCE, JUDGMENT, CONVICT, PUNISH, CONTEMPT, GAVELS]}

  # FLEES after its fourth turn, with the gold that it has taken.
  comet:
    name: The Late Comet
    blurb: Drops in every 76 years. Can't stop.
    sprite: comet
    act: observatory
    height: 0.95
    health: 80
    teeth: 2
    traits:
      - name: Far Away
        when: {event: enemy_word, even_round: false}
        effects: {multiply: 0.5, revalue: {whose: enemy, by: 2, count: 12}}
        flavour: Keep a good word back for its return.
    pattern:
      - label: Souvenir
        damage: 13
        effects: {rob: 10}
        words: [SOUVENIR, KEEPSAKE, LUGGAGE, POSTCARD, TRINKET, MEMENTO, PACKING, BORROW]
      - {label: Fly By, damage: 26, words: [WHOOSH, HURTLING, STREAK, ZOOMING, FAREWELL, BLAZING, DASHED, CHEERIO]}

  # Gulp lands in full unless SHATTERED.
  blackhole:
    name: Small Black Hole
    blurb: Couldn't possibly. Well, perhaps just the one planet.
    sprite: blackhole
    act: observatory
    health: 95
    teeth: 5
    traits:
      - name: Spiral In
        when: {event: enemy_word, longer: false}
        effects: {gain: {lap: 1}}
        flavour: Start long, and work your way down.
      - {name: Faster and Faster, when: {event: enemy_word, longer: false}, per: lap, max_times: 3, effects: {damage_percent: 75}}
      - {name: Flung Out, when: {event: enemy_word, longer: true}, effects: {reset: lap}}
    pattern:
      - label: Tug
        damage: 14
        effects: {douse: 1}
        words: [GRAVITY, TUGGING, VORTEX, WHIRLING, ATTRACT, SUCTION, DRAGGED, FUNNEL]
      - {label: Gulp, damage: 27, words: [SWALLOW, GULPING, ENGULF, DEVOUR, VANISH, OBLIVION, SPAGHETTI, ABSORB]}

  telescope:
    name: Nosy Telescope
    blurb: Was only looking at the stars. Your curtains were in the way.
    sprite: telescope
    act: observatory
    health: 85
    traits:
      - name: Lens Cap
        when: {event: enemy_word, holds: O, at_most: {cap: 0}}
        effects: {gain: {cap: 1}}
      - name: Never Saw It Coming
        when: {event: enemy_word, lacks: O, at_least: {cap: 1}}
        effects: {multiply: 2.5, reset: cap}
        flavour: Cover its eye with an O, then creep up without one.
    pattern:
      - label: Peer
        damage: 12
        effects: {give: {frailty: 2}}
        words: [PEERING, SNOOPING, SQUINT, MAGNIFY, INSPECT, GAWPING, FOCUSED, OBSERVE]
      - {label: Zoom, damage: 21, words: [ZOOMING, EXTEND, PRODDED, EYEPIECE, TRIPOD, SPYGLASS, JABBING, CLOSER]}

  # GUARDS: three hoops, broken in this order: "has an A", "has an I", "has a U". They replace its traits.
  ringmaster:
    name: Ringmaster Saturn
    blurb: Has seven rings, and would like to see you go through three.
    sprite: ringmaster
    act: observatory
    elite: true
    height: 1.2
    health: 155
    teeth: 4
    traits:
      - {name: First Hoop, when: {event: enemy_word, holds: A, at_most: {hoop: 0}}, effects: {gain: {hoop: 1}}}
      - {name: Second Hoop, when: {event: enemy_word, holds: I, at_least: {hoop: 1}, at_most: {hoop: 1}}, effects: {gain: {hoop: 1}}}
      - name: Hoop of Fire
        when: {event: enemy_word, holds: U, at_least: {hoop: 2}}
        effects: {multiply: 5, reset: hoop}
        flavour: A, then I, then U.
    pattern:
      - label: Roll Up
        damage: 20
        effects: {rob: 8}
        words: [TICKETS, FANFARE, DRUMROLL, WELCOME, POPCORN, SPECTACLE, CIRCUS, MARVEL]
      - label: Fire Eater
        damage: 24
        effects: {burn: 2}
        words: [BLAZING, TORCHES, JUGGLER, SCORCH, DAREDEVIL, FLAMING, SIZZLE, KINDLED]
      - {label: Finale, damage: 44, words: [FINALE, CANNON, TRAPEZE, ACROBAT, TUMBLING, OVATION, ENCORE, CARTWHEEL]}

  # Charge lands in full unless SHATTERED.
  taurus:
    name: Taurus, Dealer in China
    blurb: Has never broken a thing, and is sick of being asked.
    sprite: taurus
    act: observatory
    elite: true
    height: 1.15
    health: 160
    teeth: 2
    traits:
      - {name: Red Rag, when: {event: enemy_word, chanted: true, at_most: {rag: 0}}, effects: {gain: {rag: 1}}}
      - name: Sidestep
        when: {event: enemy_word, chanted: false, at_least: {rag: 1}}
        per: shared_letter
        effects: {damage_percent: 75, reset: rag}
        flavour: Chant a word, then cast one that is like it.
    pattern:
      - label: Snort
        damage: 18
        effects: {take: {strength: 4}}
        words: [SNORTING, PAWING, BELLOW, FUMING, GLOWER, STAMPED, SEETHE, NOSTRIL]
      - {label: Tea Service, damage: 28, words: [TEAPOT, SAUCER, CROCKERY, PORCELAIN, PLATTER, TUREEN, FRAGILE, CHIPPED]}
      - {label: Charge, damage: 44, words: [STAMPEDE, RAMPAGE, CHARGING, TRAMPLE, BULLDOZE, SMASHING, BREAKAGE, TOSSED]}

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
        astrologer: {title: An Astrologer Who Saw This Coming, floor: 1, health_percent: 115, ai: adept}
        watch:      {title: The Night Watch, floor: 1, size: 2, health_percent: 52, ai: apprentice}
        earthers:
          title: The Flat Sky Society
          floor: 2
          size: 3
          health_percent: 40
          ai: apprentice
          traits: [{name: Going in Circles, when: {event: enemy_word, alliterates: true}, effects: {shield: 6}}]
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
          health: 300
          letter_weights: {NEUTRAL: 48, ATK+: 32, FROST: 12, DRAIN: 8}
          ai: adept
          lines:
            entrance: ["You've caught me before I have my whole face on.", "Start small, darling, and build."]
            defeat: I shall be back in a fortnight.
            victory: And they say that I have no atmosphere.
          traits:
            - {name: New Moon, when: {event: duel_start}, effects: {gain: {moon: 3}}}
            - name: Waxing
              when: {event: enemy_word, phase: 1, length_is: moon}
              effects: {multiply: 2.5, gain: {moon: 1}}
            - name: Full Moon
              when: *half
              effects: {next_phase: true, reset: moon, gain: {moon: 7}, say: "That was my good side. It is all downhill from here."}
            - name: Waning
              when: {event: enemy_word, phase: 2, length_is: moon}
              effects: {multiply: 2.5, gain: {moon: -1}}
            - {name: Next Month, when: {event: turn_end, phase: 2, at_most: {moon: 2}}, effects: {gain: {moon: 5}}}
        # GUARDS in phase 1, one for each planet: "starts with your last word's last letter", "starts like your last
        # word", "longer than your last word".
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
          traits:
            - name: Out of Orbit
              when: {event: enemy_word, phase: 1, not: {any: [{chain: true}, {alliterates: true}]}}
              effects: {multiply: 0.25}
              flavour: Start with either end of your last word.
            - name: Overwound
              when: *half
              effects: {next_phase: true, say: "Very well. Everybody move round one."}
            - {name: All Change, when: {event: enemy_word, phase: 2}, effects: {shift: {whose: enemy, count: 12}}}
