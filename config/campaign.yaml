# The Tower. docs/campaign.md explains every key, and a mod can add to any list of ids here.
# After changing a number, measure it: wizard-duel campaign --simulate 500 --ai adept
# Add --prefer relic, training or ally to see whether the builds are still even.
campaign:
  # Every wizard that is not listed here, a mod's included, is a hero from the start.
  locked_heroes: [isolde, vesper, rook, bramble, basalt, zahir, jinx, inkwell]
  unlocks_per_win: 2

  ally_health_percent: 35      # of the health that an ally would have as the hero
  ally_recovery_percent: 50    # under 50, a party would have to rest whenever an ally fell
  enemy_health_per_ally: 20    # An ally doubles the party's turns. Unless enemies grew with each,
  enemy_damage_per_ally: 125   # by these percentages, no other reward could compete.
  rest_health: 45              # a rest heals everyone, and adds this much full health

  difficulties:
    easy:
      name: Easy
      party_health_percent: 400
      enemy_health_percent: 75
      recovery_percent: 45     # of the health lost, after each win
      min_chant_chance: 0.35   # enemies chant on a whim at least this often
      replace_ai: {apprentice: novice, adept: apprentice}
    normal:
      name: Normal
      party_health_percent: 400
      enemy_health_percent: 100
      recovery_percent: 40
      min_chant_chance: 0.3
    hard:
      name: Hard
      party_health_percent: 400
      enemy_health_percent: 125
      recovery_percent: 30
      min_chant_chance: 0.25
      replace_ai: {apprentice: adept, adept: master}

  # An act has three floors. The first two each offer two of its encounters; the third holds one of its bosses.
  acts:
    grove:
      name: The Whispering Grove
      arena: grove
      encounters:
        stray:    {title: A Stray Student, floor: 1, health_percent: 70, ai: novice}
        sleeper:  {title: A Dozing Gatekeeper, floor: 1, health_percent: 70, ai: novice}
        truants:  {title: Two Truants, floor: 2, size: 2, health_percent: 46, ai: novice}
        hedge:    {title: A Hedge Wizard, floor: 2, health_percent: 150, ai: apprentice}
        warded:
          title: A Wary Forager
          floor: 2
          health_percent: 160
          ai: novice
          traits: [{name: Bark Ward, when: {event: enemy_word, max_length: 4}, effects: {shield: 4}}]
      bosses:
        censor:
          name: The Censor
          blurb: Has read your work, and has a small cut to suggest.
          sprite: censor
          health: 250
          letter_weights: {NEUTRAL: 63, ATK+: 25, FROST: 12}
          ai: apprentice
          traits:
            - {name: Redacted, when: {event: always}, effects: {forbid: E}}
        cantor:
          name: The Cantor
          blurb: Never says what can be sung. Interrupt.
          sprite: cantor
          health: 255
          letter_weights: {NEUTRAL: 64, ATK+: 30, STORM: 6}
          ai: adept
          traits:
            - {name: Endless Hymn, when: {event: always}, effects: {must_chant: true}}
            - {name: Lost Breath, when: {event: chant_lost}, effects: {self_damage: 4}}

    library:
      name: The Sunken Library
      arena: library
      encounters:
        scholar:  {title: A Jealous Scholar, floor: 1, health_percent: 175, ai: adept}
        scribes:  {title: Quarrelling Scribes, floor: 1, size: 2, health_percent: 57, ai: apprentice}
        shusher:
          title: The Keeper of Silence
          floor: 1
          health_percent: 240
          ai: apprentice
          traits: [{name: Shush, when: {event: always}, effects: {forbid: S}}]
        students: {title: The Study Group, floor: 2, size: 3, health_percent: 35, ai: novice}
        wardens:  {title: Wardens of the Stacks, floor: 2, size: 2, health_percent: 69, ai: apprentice}
        pedant:
          title: A Terrible Pedant
          floor: 2
          health_percent: 215
          ai: adept
          traits: [{name: Correction, when: {event: enemy_word, repeated_letter: true}, effects: {damage: 4}}]
      bosses:
        echo:
          name: The Echo
          blurb: Has no words of its own, and is fond of yours.
          sprite: echo
          health: 400
          bank_size: 7
          letter_weights: {NEUTRAL: 64, ATK+: 20, THIEF: 16}
          ai: apprentice
          traits:
            - {name: Your Own Words, when: {event: turn_start}, effects: {echo_percent: 100}}
        sphinx:
          name: The Sphinx
          blurb: Does not stir for a short answer.
          sprite: sphinx
          health: 280
          letter_weights: {NEUTRAL: 48, ATK+: 40, FIRE: 12}
          ai: adept
          traits:
            - {name: Unimpressed, when: {event: enemy_word, max_length: 4}, effects: {damage_percent: -60}}

    summit:
      name: The Storm Summit
      arena: summit
      encounters:
        champion: {title: Last Year's Champion, floor: 1, health_percent: 320, ai: adept}
        rivals:   {title: Rival Climbers, floor: 1, size: 2, health_percent: 100, ai: apprentice}
        callers:
          title: The Storm Callers
          floor: 1
          size: 2
          health_percent: 93
          ai: apprentice
          traits: [{name: Thunderclap, when: {event: chant_landed}, effects: {storm: 5}}]
        coven:    {title: The High Coven, floor: 2, size: 3, health_percent: 50, ai: apprentice}
        guard:    {title: The Last Guard, floor: 2, size: 3, health_percent: 40, ai: adept}
      bosses:
        miser:
          name: The Vowel Miser
          blurb: Your consonants are free. The rest will cost you.
          sprite: miser
          health: 580
          letter_weights: {NEUTRAL: 45, ATK+: 35, THIEF: 12, DRAIN: 8}
          ai: adept
          traits:
            - {name: Vowel Tax, when: {event: enemy_word, min_vowels: 2}, per: vowel, effects: {damage: 3}}
        wyrm:
          name: The Lexiwyrm
          blurb: Feeds on long words, and breathes them back as fire.
          sprite: wyrm
          health: 490
          bank_size: 12
          letter_weights: {NEUTRAL: 46, ATK+: 28, FIRE: 14, STORM: 12}
          ai: adept
          traits:
            - {name: Long Fuse, when: {event: enemy_word, min_length: 6}, per: letter, effects: {damage: 2}}

  # A relic's traits work for the whole party. Power is added before percentages, so the two kinds multiply.
  relics:
    # Length
    dagger:
      name: Laconic Dagger
      symbol: sword
      traits: [{when: {max_length: 4}, effects: {power: 6}}]
    buckler:
      name: Curt Buckler
      symbol: shield
      traits: [{when: {max_length: 4}, effects: {power: 2, shield: 7}}]
    star:
      name: Five-Pointed Star
      symbol: star
      traits: [{when: {min_length: 5, max_length: 5}, effects: {damage_percent: 60}}]
    scroll:
      name: Endless Scroll
      symbol: scroll
      traits: [{when: {min_length: 6}, per: letter, effects: {power: 1}}]
    crown:
      name: Orator's Crown
      symbol: crown
      traits: [{when: {min_length: 7}, effects: {damage_percent: 80, heal: 8}}]

    # Beginnings and endings
    bell:
      name: Ringing Bell
      symbol: bell
      traits: [{when: {ends_with: ING}, effects: {damage_percent: 150, storm: 12}}]
    hourglass:
      name: Glass of Things Past
      symbol: hourglass
      traits: [{when: {ends_with: ED}, effects: {damage_percent: 100, heal: 10}}]
    tail:
      name: Serpent's Tail
      symbol: fang
      traits: [{when: {ends_with: S}, effects: {power: 2, poison: 3}}]
    quill:
      name: Sly Quill
      symbol: feather
      traits: [{when: {ends_with: Y}, effects: {power: 12, steal: 1}}]
    mark:
      name: Maker's Mark
      symbol: hand
      traits: [{when: {ends_with: [ER, OR]}, effects: {power: 10, shield: 10}}]
    key:
      name: Key of Undoing
      symbol: key
      traits: [{when: {starts_with: [UN, RE, DE]}, effects: {damage_percent: 125, shield: 10}}]
    dawn:
      name: Dawn Medallion
      symbol: sun
      traits: [{when: {starts_with: [A, E, I, O, U]}, effects: {power: 6, heal: 6}}]
    ouroboros:
      name: Ouroboros Ring
      symbol: ring
      traits: [{when: {chain: true}, effects: {damage_percent: 100, shield: 10}}]

    # Letters
    mask:
      name: Twin Mask
      symbol: mask
      traits: [{when: {doubled_letter: true}, effects: {damage_percent: 125}}]
    shell:
      name: Echoing Shell
      symbol: spiral
      traits: [{when: {repeated_letter: true}, effects: {power: 4, shield: 4}}]
    prism:
      name: Flawless Prism
      symbol: gem
      traits: [{when: {repeated_letter: false, min_length: 5}, effects: {damage_percent: 50}}]
    lipogram:
      name: Lipogram Locket
      symbol: lock
      traits: [{when: {lacks: E}, effects: {damage_percent: 50}}]
    coin:
      name: Collector's Coin
      symbol: coin
      traits: [{when: {holds: [J, K, Q, V, X, Z]}, per: held, effects: {power: 10}}]
    moon:
      name: Full Moon
      symbol: moon
      traits: [{when: {holds: O}, per: held, effects: {power: 2, shield: 5}}]
    whisper:
      name: Whispering Frost
      symbol: snowflake
      traits: [{when: {holds: [CH, SH, TH, WH]}, effects: {power: 8, freeze: 2}}]
    spring:
      name: Vowel Spring
      symbol: drop
      traits: [{when: {min_vowels: 3}, effects: {power: 6, heal: 6}}]
    anchor:
      name: Consonant Anchor
      symbol: anchor
      traits: [{when: {max_vowels: 1, min_length: 4}, effects: {power: 5}}]

    # Chants and counters
    fork:
      name: Tuning Fork
      symbol: note
      traits: [{when: {event: chant_shattered}, effects: {damage: 30}}]
    shard:
      name: Shard Collector
      symbol: gem
      traits: [{when: {event: chant_shattered}, effects: {heal: 12, shield: 12}}]
    heckler:
      name: Heckler's Eye
      symbol: eye
      traits: [{when: {event: cast, enemy_chanting: true}, effects: {damage_percent: 100}}]
    hymnal:
      name: Gilded Hymnal
      symbol: book
      traits: [{when: {event: chant_landed}, effects: {power: 4}}]
    candle:
      name: Vigil Candle
      symbol: candle
      traits:
        - {when: {event: chant_landed}, effects: {heal: 6}}
        - {when: {event: chant_lost}, effects: {damage: 12}}

    # Tile types
    whetstone:
      name: Whetstone
      symbol: sword
      traits: [{when: {tile_types: ATK+}, effects: {power: 4}}]
    thorns:
      name: Briar Shield
      symbol: leaf
      traits: [{when: {tile_types: [DEF+, HEAL]}, effects: {damage: 10}}]
    vial:
      name: Alchemist's Vial
      symbol: potion
      traits:
        - {when: {enemy_poisoned: true}, effects: {damage_percent: 35}}
        - {when: {event: duel_start}, effects: {poison: 3}}
    weather:
      name: Heart of the Weather
      symbol: flame
      traits: [{when: {tile_types: [FIRE, FROST, STORM]}, effects: {storm: 9}}]
    glove:
      name: Velvet Glove
      symbol: hand
      traits: [{when: {tile_types: [THIEF, DRAIN, WILD]}, effects: {power: 6, drain_percent: 25}}]

    # Risks
    last_word:
      name: The Last Word
      symbol: target
      traits: [{when: {enemy_health_below: 35}, effects: {damage_percent: 100}}]
    heart:
      name: Stubborn Heart
      symbol: heart
      traits: [{when: {health_below: 50}, effects: {damage_percent: 60, drain_percent: 25}}]
    blood_ink:
      name: Blood Ink
      symbol: skull
      traits: [{effects: {damage_percent: 50, self_damage: 2}}]

  # A training changes the hero alone, and can be taken again. Weaker tiles come with more health.
  trainings:
    pockets:  {name: Deeper Pockets, symbol: scroll, add_tiles: 1, add_health: 40}
    sword:    {name: Duelling Lessons, symbol: sword, add_weights: {ATK+: 40}, add_health: 15}
    shield:   {name: Warding Lessons, symbol: shield, add_weights: {DEF+: 15}, add_health: 60}
    poison:   {name: Herb Lore, symbol: skull, add_weights: {POISON: 25}, add_health: 15}
    heal:     {name: Healing Hands, symbol: heart, add_weights: {HEAL: 15}, add_health: 65}
    fire:     {name: Fire Eating, symbol: flame, add_weights: {FIRE: 20}, add_health: 30}
    frost:    {name: Winter Studies, symbol: snowflake, add_weights: {FROST: 15}, add_health: 55}
    drain:    {name: Night School, symbol: fang, add_weights: {DRAIN: 25}, add_health: 30}
    storm:    {name: Weather Working, symbol: bolt, add_weights: {STORM: 35}, add_health: 15}
    wild:     {name: Wild Magic, symbol: star, add_weights: {WILD: 15}, add_health: 60}
