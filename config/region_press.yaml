# The Clockwork Press, a second region for act 2. Its idea is typesetting: where a letter stands, and how long a word is.
# Numbers are those of a free duel.
x-turn: &half {event: health_crossed, health_below: 50, phase: 1}
x-vowels: &vowels [A, E, I, O, U]
x-early: &early [A, B, C, D, E, F, G, H, I, J, K, L, M]
x-late: &late [N, O, P, Q, R, S, T, U, V, W, X, Y, Z]

curses:
  inked:
    name: Wet Ink
    color: "#4a46b8"
    symbol: drop
    text: Belongs in third place. A word with it third deals double damage, and any other word deals half.
    traits:
      - {when: {tile: {place: 3, curse: inked}}, effects: {multiply: 2}}
      - {when: {not: {tile: {place: 3, curse: inked}}}, effects: {multiply: 0.5}}

monsters:
  devil:
    name: Printer's Devil
    blurb: Denies all knowledge of the missprints.
    sprite: devil
    act: press
    height: 0.9
    health: 70
    guards:
      - {name: Missprint, symbol: mask, when: {doubled_letter: true}}
      - {name: Dropped Letters, symbol: drop, when: {lacks: [A, E]}}
      - {name: Thumbprint, symbol: hand, when: {ends_with: [R, T]}}
    traits:
      - name: Second Thoughts
        when: {event: enemy_word, tile: {place: 2, letters: *vowels}}
        effects: {multiply: 0.5, shift: {whose: enemy}}
    pattern:
      - damage: 50
        deadly: true
        words: [DAUBING, SPLOTCH, THUMBED, BLACKEN, SMUDGED, WALLOP, GRUBBY, MISCHIEF, STAIN, SMEAR, SOILED, BLOTS]
      - damage: 13
        effects: {shift: {whose: enemy, count: 2}}
        words: [MISPRINT, ERRATUM, BLUNDER, GARBLED, JUMBLE, HOWLER, MUDDLED, BOTCHING]

  dropcap:
    name: Lord Drop Cap
    blurb: Opens every chapter, and has never stayed to see how one ends.
    sprite: dropcap
    act: press
    health: 95
    guards:
      - {name: Grand Entrance, symbol: crown, when: {chanted: true}, strength: 4}
      - {name: Gold Leaf, symbol: leaf, when: {tile: {place: 1, typed: true}}}
      - {name: Once Upon, symbol: book, when: {starts_with: *vowels}}
    traits:
      - name: Illuminated
        when: {event: enemy_word, tile: {place: 1, typed: true}}
        effects: {multiply: 2}
    pattern:
      - damage: 10
        effects: {shield: 12}
        words: [GILDING, FLOURISH, ORNATE, EMBOSS, ADORNED, SPLENDID, CRIMSON, POMPOUS]
      - {damage: 26, words: [CAPITAL, INITIAL, PLUMMET, TOPPLE, HEADING, FOREMOST, OPENING, CHAPTER]}

  widow:
    name: The Widow
    blurb: Was left alone at the top of a page. Has buried nine paragraphs.
    sprite: widow
    act: press
    health: 85
    guards:
      - {name: Lament, symbol: note, when: {chanted: true}, strength: 4}
      - {name: Last Line, symbol: scroll, when: {max_length: 4}}
      - {name: Veil, symbol: mask, when: {ends_with: *vowels}}
    traits:
      - name: A Soft Ending
        when: {event: enemy_word, ends_with: *vowels}
        effects: {multiply: 2}
      - name: Don't Mention Plurals
        when: {event: enemy_word, ends_with: S}
        effects: {poison: 3}
    pattern:
      - damage: 12
        effects: {give: {weakness: 2}}
        words: [WEEPING, LAMENT, MOURNFUL, SNIFFLE, SOBBING, FORLORN, GRIEVE, TEARDROP]
      - damage: 54
        deadly: true
        words: [BINDING, STITCH, THREAD, COBWEB, SPINDLE, GOSSAMER, SHROUD, KNOTTED, SPINS, SNARE, LACED, ENTOMB]

  fox:
    name: Quick Brown Fox
    blurb: Nine million jumps, and the dog has not looked up once.
    sprite: fox
    act: press
    health: 80
    teeth: 4
    guards:
      - {name: Lazy Dog, symbol: fang, when: {in_list: animal}}
      - {name: Pangram, symbol: book, when: {min_length: 6, repeated_letter: false}}
      - {name: Quick, symbol: bolt, when: {max_length: 4}}
    traits:
      - name: Jumps Over
        when: {event: enemy_word, starts_with: *early, ends_with: *late}
        effects: {multiply: 2}
      - {name: Quick Exit, when: {event: turn_start}, every: 4, effects: {say: "Must jump.", flee: true}}
      - {name: Caught, when: {event: about_to_fall}, effects: {drop_gold: true}}
    pattern:
      - damage: 12
        effects: {rob: 10}
        words: [QUICKLY, SWIPED, FILCHING, JINXED, CRAFTY, SATCHEL, VANISH, OUTFOX]
      - {damage: 23, words: [JUMPING, VAULTED, HURDLE, POUNCE, ZIGZAG, LEAPFROG, BOUNDS, SPRING]}

  ampersand:
    name: Aunt Ampersand
    blurb: Was just leaving. And another thing.
    sprite: ampersand
    act: press
    health: 85
    guards:
      - {name: And, symbol: ring, when: {all: [{holds: A}, {holds: N}]}}
      - {name: And Another Thing, symbol: note, when: {ends_with: [ED, ER, ES]}}
      - {name: And So On, symbol: spiral, when: {min_length: 6}}
    traits:
      - name: One More Thing
        when: {event: enemy_word, tile: {place: -2, letters: [E]}}
        effects: {multiply: 2, take: {strength: -4}}
        flavour: Try adding ED, ER or ES.
    pattern:
      - damage: 12
        effects: {take: {strength: 4}}
        words: [BESIDES, MOREOVER, FURTHER, ANYWAY, LIKEWISE, GOSSIP, PRATTLE, MEANWHILE]
      - damage: 48
        deadly: true
        words: [TEAPOT, SCALDING, KETTLE, SAUCER, REFILL, STEWED, CRUMPET, OOLONG, STEAM, BOILED, INFUSE, POURS]

  fullstop:
    name: Constable Full Stop
    blurb: Has never let anybody finish a
    sprite: fullstop
    act: press
    height: 0.95
    health: 90
    guards:
      - {name: Full Statement, symbol: scroll, when: {chanted: true}, strength: 4}
      - {name: Short Sentence, symbol: lock, when: {max_length: 4}}
      - {name: Helmet, symbol: shield, when: {tile: {place: 1, min_value: 3}}}
    traits:
      - name: Comes to a Stop
        when: {event: enemy_word, ends_with: [D, K, P, T]}
        effects: {multiply: 2}
    pattern:
      - {damage: 13, words: [CAUTION, WHISTLE, WARNING, LOITER, NOTEBOOK, SUSPECT, PATROL, SUMMONS]}
      - damage: 54
        deadly: true
        words: [HALTED, ARREST, PERIOD, FINISH, SENTENCE, DESIST, CONCLUDE, ENOUGH, CEASE, DETAIN, ENDING, HALTS]

  hog:
    name: The Ink Hog
    blurb: Takes up the whole page, and both margins.
    sprite: hog
    act: press
    elite: true
    height: 1.15
    health: 150
    guards:
      - {name: Long Soak, symbol: drop, when: {chanted: true}, strength: 4}
      - {name: Both Margins, symbol: scroll, when: {min_length: 7}}
      - {name: Snout, symbol: ring, when: {tile: {place: 2, letters: [O, U]}}}
    traits:
      - name: Wet Ink
        when: {event: chant_begun, at_most: {enemy_cursed_tile: 0}}
        effects: {curse: {name: inked, whose: enemy, pick: worst}}
    pattern:
      - damage: 20
        effects: {shield: 10}
        words: [WALLOW, SLATHER, GUZZLE, TROUGH, SNORTING, SLOSHED, GRUNTS, PIGMENT]
      - damage: 94
        deadly: true
        words: [FLATTEN, ROLLING, SQUASH, TRUNDLE, PANCAKE, STAMPEDE, TRAMPLE, ROADHOG, ROLLER, IRONED, LEVEL, STOMP]

  mantis:
    name: The Barber of Serif
    blurb: Just a little off the sides, he thinks. And the top.
    sprite: mantis
    act: press
    elite: true
    height: 1.2
    health: 135
    teeth: 4
    guards:
      - {name: Light Trim, symbol: feather, when: {min_length: 6, max_length: 6}}
      - {name: Short Back, symbol: sword, when: {min_length: 5, max_length: 5}}
      - {name: Close Shave, symbol: sword, when: {min_length: 4, max_length: 4}}
    traits:
      - name: Trims the Edges
        when: {event: enemy_word, any: [{tile: {place: 1, min_value: 2}}, {tile: {place: -1, min_value: 2}}]}
        effects: {multiply: 0.5}
        flavour: Keep your best tiles in the middle.
    pattern:
      - damage: 21
        effects: {destroy: {whose: enemy, count: 2}}
        words: [TRIMMED, SNIPPET, BARBER, MARGIN, CROPPING, SHAVING, OFFCUT, NEATEN]
      - damage: 90
        deadly: true
        words: [CHOPPED, CLEAVER, SLICING, SHEARS, BISECT, SCYTHE, HALVED, TRUNCATE, RAZOR, SNIPS, SEVER, SHORN]

campaign:
  regions:
    press:
      name: The Clockwork Press
      act: library
      arena: press
      music: press
      asks: Its enemies care where each letter stands, and how long a word is.
      opening:
        - Upstairs, something is thumping. The stairs are warm, and smell of ink.
        - Every life is printed here. Yours has been set as far as this sentence.
      encounters:
        indentured:
          title: An Inky Apprentice
          floor: 1
          health_percent: 100
          ai: adept
          guards:
            - {name: Drying Time, symbol: hourglass, when: {chanted: true}, strength: 4}
            - {name: Big Type, symbol: book, when: {min_length: 6}}
            - {name: Small Print, symbol: eye, when: {max_length: 4}}
        nightshift:
          title: The Night Shift
          floor: 1
          size: 2
          health_percent: 50
          ai: apprentice
          guards:
            - {name: Clocking On, symbol: bell, when: {starts_with: *vowels}}
            - {name: Clocking Off, symbol: moon, when: {ends_with: *vowels}}
        proofreader:
          title: A Weary Proofreader
          floor: 2
          health_percent: 120
          ai: adept
          traits: [{name: Seen That Ending, when: {event: enemy_word, ends_with: [D, S]}, effects: {shield: 6}}]
          guards:
            - {name: Read It Aloud, symbol: note, when: {chanted: true}, strength: 4}
            - {name: Double Check, symbol: eye, when: {doubled_letter: true}}
            - {name: Fresh Ending, symbol: feather, when: {not: {ends_with: [D, E, S]}}}
        chapel:
          title: The Union Meeting
          floor: 2
          size: 3
          health_percent: 38
          ai: novice
          guards:
            - {name: Even Shares, symbol: hand, when: {even_length: true}}
        sentence: {title: A Complete Sentence, members: [dropcap, fullstop]}
        condolences: {title: Tea and Sympathy, members: [widow, ampersand]}
      bosses:
        compositor:
          name: The Compositor
          blurb: Has eight arms, and can justify anything.
          sprite: compositor
          music: compositor
          height: 1.3
          health: 270
          teeth: 4
          lines:
            entrance: [Ten letters to the line., Not nine. I have heard all the arguments for nine.]
            defeat: I am quite out of sorts.
            victory: Justified.
          guards:
            - {name: Indent, symbol: scroll, when: {starts_with: *vowels}}
            - {name: Full Line, symbol: book, when: {min_length: 6}}
            - {name: Proof, symbol: eye, when: {chanted: true}, strength: 4, phases: [2]}
            - {name: Centrepiece, symbol: target, when: {tile: {place: 3, letters: *vowels}}, phases: [2]}
          traits:
            - {name: Justified, when: {event: enemy_word, phase: 1, even_length: true}, effects: {multiply: 2}}
            - name: Centred
              when: *half
              effects: {next_phase: true, say: "We shall centre it. Vowel in the middle, please."}
            - {name: Off Centre, when: {event: enemy_word, phase: 2, not: {tile: {place: 3, letters: *vowels}}}, effects: {multiply: 0.25}}
            - name: Dead Centre
              when: {event: enemy_word, phase: 2, min_length: 5, max_length: 5, tile: {place: 3, letters: *vowels}}
              effects: {multiply: 2}
          pattern:
            - {damage: 28, words: [TYPESET, COMPOSE, GALLEY, KERNING, LIGATURE, SPACING, ITALIC, JUSTIFY]}
            - damage: 22
              effects: {snatch: {whose: enemy, count: 2}}
              words: [SORTING, PLUCKED, TWEEZERS, ARRANGE, SHUFFLE, BORROW, PICKING, REORDER]
            - damage: 81
              deadly: true
              words: [TIGHTEN, MALLET, CLAMPED, WEDGING, TENTACLE, SQUEEZE, WRENCH, FASTEN, QUOINS, SECURE, BOLTED, CHASE]
        duchess:
          name: The Iron Duchess
          blurb: Likes to make an impression. It takes weeks to come out.
          sprite: duchess
          music: duchess
          height: 1.25
          health: 280
          teeth: 4
          lines:
            entrance: [One has a pressing engagement., It is you. Do lie flat.]
            defeat: Stop the presses. One is the presses.
            victory: Five hundred copies, I think.
          guards:
            - {name: Curtsey, symbol: crown, when: {chanted: true}, strength: 4}
            - {name: Carbon Copy, symbol: scroll, when: {same_length: true}}
            - {name: Upstairs, symbol: star, when: {starts_with: *early}, phases: [2]}
            - {name: Downstairs, symbol: key, when: {starts_with: *late}, phases: [2]}
          traits:
            - {name: Reprint, when: {event: enemy_word, phase: 1, same_length: true}, effects: {multiply: 2}}
            - name: Class Distinction
              when: *half
              effects: {next_phase: true, say: "There is an upper case and a lower case. Know your place."}
            - {name: Upper Case, when: {event: enemy_word, phase: 2, even_round: false, starts_with: *late}, effects: {multiply: 0.25}}
            - {name: Lower Case, when: {event: enemy_word, phase: 2, even_round: true, starts_with: *early}, effects: {multiply: 0.25}}
          pattern:
            - damage: 24
              effects: {give: {frailty: 2}}
              words: [SNUBBED, HAUGHTY, DISDAIN, VULGAR, IMPROPER, RIFFRAFF, UPSTART, FROSTY]
            - {damage: 28, effects: {burn: 1}, words: [STEAMING, BOILER, PISTON, VAPOURS, FUMING, FURNACE, SCORCH, WHISTLE]}
            - damage: 86
              deadly: true
              words: [IMPRESS, PLATEN, IMPRINT, EDITION, PUBLISH, CRUSHING, EMBOSSED, HEADLINE, PRINTS, STAMP, INDENT, ROLLER]
