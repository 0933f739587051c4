# The Great Kitchen, a second region for act 1. Its idea about words is ingredients: which letters go in.
monsters:
  kettle:
    name: Watched Kettle
    blurb: Could boil perfectly well if you would all stop looking.
    sprite: kettle
    act: kitchen
    height: 0.9
    health: 90
    teeth: 2
    traits:
      - name: Tea for Two
        when: {event: enemy_word, all: [{holds: T}, {holds: E}, {holds: A}]}
        effects: {multiply: 2}
    pattern:
      - {damage: 10, words: [SIMMER, WARMING, MURMUR, BUBBLE, TEPID, BREWING, HUMMING, LUKEWARM, GURGLE]}
      - {damage: 18, words: [WHISTLE, SHRIEK, PIPING, SQUEAL, TOOTING, SHRILL, HISSING, SCREECH]}
      - damage: 24
        effects: {burn: 1}
        words: [BOILING, SCALD, SPOUTING, SPLUTTER, TEACUP, POURING, OVERFLOW, SEETHE]

  gingerbread:
    name: Gingerbread Bandit
    blurb: Has been caught only once. It shows.
    sprite: gingerbread
    act: kitchen
    height: 0.9
    health: 75
    teeth: 2
    traits:
      - name: Catch Me If U Can
        when: {event: enemy_word, holds: U}
        effects: {multiply: 1.5, rob: 6}
      - {name: Run Run Run, when: {event: turn_start}, every: 5, effects: {say: "As fast as I can!", flee: true}}
      - {name: Caught, when: {event: about_to_fall}, effects: {drop_gold: true}}
    pattern:
      - damage: 12
        effects: {rob: 6}
        words: [PINCH, SWEETS, TOFFEE, GUMDROP, HUMBUG, NOUGAT, CARAMEL, SHERBET, FUDGE]
      - {damage: 24, words: [SNAPPY, CRUNCH, GINGER, BISCUIT, CRUMBLE, DASHING, SCARPER, SPRINT, NUTMEG]}

  onion:
    name: Tragic Onion
    blurb: Has never left a dry eye in the house.
    sprite: onion
    act: kitchen
    height: 0.95
    health: 90
    teeth: 2
    traits:
      - name: Layer on Layer
        when: {event: enemy_word}
        per: repeat
        effects: {damage_percent: 50}
        flavour: ONION has two.
    pattern:
      - damage: 12
        effects: {give: {weakness: 2}}
        words: [WEEPING, SOBBING, TEARFUL, BLUBBER, SNIFFLE, LAMENT, SORROW, WOEFUL, MISERY]
      - {damage: 24, words: [TRAGEDY, DRAMA, SWOON, ENCORE, CURTAIN, SPEECH, PUNGENT, SHALLOT, FAREWELL]}

  jelly:
    name: Nervous Jelly
    blurb: Was told that it would only be a trifle.
    sprite: jelly
    act: kitchen
    height: 0.9
    health: 90
    teeth: 2
    traits:
      - name: All the Flavours
        when: {event: enemy_word}
        per: colour
        effects: {damage_percent: 25}
    pattern:
      - {damage: 20, words: [WOBBLE, QUIVER, JIGGLE, TREMBLE, SHUDDER, JUDDER, QUAKING, BOUNCE, SHAKY]}
      - damage: 10
        effects: {shield: 10}
        words: [SETTING, CHILLED, FIRMER, STIFFEN, THICKEN, MOULDED, COOLING, GELATIN]

  scales:
    name: Mr Justice Scales
    blurb: Has weighed the evidence. It comes to four ounces.
    sprite: scales
    act: kitchen
    health: 85
    traits:
      - name: Two Level Spoonfuls
        when: {event: enemy_word, min_vowels: 2, max_vowels: 2}
        effects: {multiply: 1.5}
      - name: Heaped
        when: {event: enemy_word, min_vowels: 3}
        effects: {shield: 8}
    pattern:
      - {damage: 14, words: [WEIGHING, BALANCE, MEASURE, OUNCES, PONDER, GRAMS, PORTION, TIPPING]}
      - {damage: 28, words: [GUILTY, VERDICT, PORRIDGE, JUSTICE, POUNDING, RULING, GAVEL, CONVICT]}

  sardines:
    name: The Sardine Tin
    blurb: Holds a very close family.
    sprite: sardines
    act: kitchen
    height: 0.9
    health: 80
    traits:
      - name: Fish and Chips
        when: {event: enemy_word, holds: [SH, CH, TH]}
        effects: {multiply: 2}
    pattern:
      - damage: 14
        effects: {give: {frailty: 2}}
        words: [SQUASH, JOSTLE, CROWDED, ELBOWS, SQUEEZE, CRAMPED, SHOVING, NUDGE]
      - {damage: 20, words: [SLAPPING, KIPPER, FLIPPER, HERRING, PILCHARD, BRINY, THWACK, ANCHOVY]}

  cheese:
    name: The Big Cheese
    blurb: Worked his way up from milk. There are holes in the story.
    sprite: cheese
    act: kitchen
    elite: true
    height: 1.15
    health: 190
    traits:
      - name: Full of Holes
        when: {event: enemy_word, holds: [A, B, D, O, P, Q, R]}
        per: held
        effects: {damage_percent: 20}
        flavour: Look for the letters with holes in.
    pattern:
      - damage: 20
        effects: {poison: 4}
        words: [WHIFFY, STINKING, STILTON, REEKING, RIPENED, AROMA, PUNGENT, MOULDY]
      - {damage: 42, words: [GRATING, CHEDDAR, SHREDDED, PARMESAN, WEDGE, FONDUE, WAFER, SLICING]}

  cask:
    name: The Old Vintage
    blurb: Improves with age, and will tell you how much.
    sprite: cask
    act: kitchen
    elite: true
    height: 1.15
    health: 240
    traits:
      - name: Better with Age
        when: {event: enemy_word}
        effects: {revalue: {whose: enemy, by: 1, count: 12}}
        flavour: Keep a tile back, and it matures.
      - name: Well Matured
        when: {event: enemy_word, tile: {min_value: 5}}
        per: tile
        effects: {damage_percent: 20}
    pattern:
      - damage: 20
        effects: {douse: 1}
        words: [VINTAGE, RAMBLING, MELLOW, BYGONE, HARVEST, CELLAR, COBWEB, DRONING]
      - {damage: 44, words: [BARREL, ROLLING, RUMBLE, FLATTEN, HOGSHEAD, UNCORK, TUMBLE, FIRKIN]}

x-turn: &half {event: health_crossed, health_below: 50, phase: 1}

campaign:
  regions:
    kitchen:
      name: The Great Kitchen
      act: grove
      arena: kitchen
      music: kitchen
      asks: Its enemies care which letters go into a word.
      opening:
        - You go in by the tradesmen's entrance. Dinner has been nearly ready for three hundred years.
        - Words are made here from scratch, and the staff are particular about what goes in.
      encounters:
        potwash:   {title: A Pot Washer, floor: 1, health_percent: 90, ai: novice}
        raider:    {title: A Midnight Snacker, floor: 1, health_percent: 90, ai: novice}
        cooks:     {title: Too Many Cooks, floor: 2, size: 2, health_percent: 55, ai: novice}
        taster:    {title: The Official Taster, floor: 2, health_percent: 120, ai: apprentice}
        elevenses: {title: Elevenses, members: [kettle, gingerbread]}
        leftovers: {title: The Leftovers, members: [onion, sardines]}
      bosses:
        chef:
          name: The Head Chef
          blurb: Is too many cooks, all by himself.
          sprite: chef
          music: chef
          height: 1.3
          health: 300
          letter_weights: {NEUTRAL: 63, ATK+: 27, FIRE: 10}
          ai: apprentice
          lines:
            entrance: ["Who let a customer in here?", "Follow the recipe, or be in it."]
            defeat: It needed salt.
            victory: Serves one.
          traits:
            - {name: Main Ingredients, when: {event: enemy_word, phase: 1, all: [{holds: R}, {holds: A}]}, effects: {multiply: 2}}
            - {name: Too Much Salt, when: {event: enemy_word, phase: 1, holds: S}, effects: {multiply: 0.5}}
            - name: Service
              when: *half
              effects: {next_phase: true, say: "Forget the recipe! Bring me something I can eat!"}
            - {name: Order Up, when: {event: enemy_word, phase: 2, in_list: food}, effects: {multiply: 3}}
            - {name: Sent Back, when: {event: enemy_word, phase: 2, not: {in_list: food}}, effects: {damage: 5}}
        pudding:
          name: The Dowager Pudding
          blurb: Extremely rich, and has been steaming since November.
          sprite: pudding
          music: pudding
          height: 1.3
          health: 290
          letter_weights: {NEUTRAL: 62, ATK+: 22, FIRE: 10, HEAL: 6}
          ai: apprentice
          lines:
            entrance: [You may approach the trolley., I trust that you have brought proof.]
            defeat: One is in crumbs.
            victory: Just deserts.
          traits:
            - {name: Rich Mixture, when: {event: enemy_word, phase: 1, min_vowels: 3}, effects: {multiply: 2}}
            - {name: Thin Stuff, when: {event: enemy_word, phase: 1, max_vowels: 1}, effects: {multiply: 0.5}}
            - name: Flambé
              when: *half
              effects: {next_phase: true, burn: 2, say: "Too rich! Nothing but plain food from now on."}
            - {name: Plain Food, when: {event: enemy_word, phase: 2, not: {tile: {min_value: 3}}}, effects: {multiply: 1.5}}
            - {name: Indigestion, when: {event: enemy_word, phase: 2, tile: {min_value: 3}}, effects: {multiply: 0.5}}
