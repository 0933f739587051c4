campaign:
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
