# The relics whose rules lean on English, for Spanish words. A list replaces the one in config/ whole.
campaign:
  relics:
    coin:
      traits:
        - {when: {holds: [J, Ñ, Q, V, X, Z]}, per: held, effects: {power: 16, damage_percent: 120}}
    moon:
      traits:
        - {when: {holds: O}, per: held, effects: {power: 7, shield: 3}}
    anchor:
      traits:
        - {when: {max_vowels: 2, min_length: 5}, per: relic_to_left, effects: {power: 5}}
        - {when: {max_vowels: 2, min_length: 5}, effects: {damage_percent: 100}}
      flavour: "TRONCO, PLANCHA, CRISTAL."
    spring:
      traits:
        - {when: {min_vowels: 3, max_length: 5}, effects: {power: 24, heal: 6}}
      builds: [letter]
    apple:
      traits:
        - {when: {holds: I}, effects: {poison: 6}}
        - {when: {holds: I, enemy_poisoned: true}, effects: {multiply: 2}}
    mark:
      traits:
        - {when: {ends_with: [ERO, OR]}, effects: {power: 44, gold: 4}}
    mask:
      traits:
        - {when: {holds: [CH, GU, LL, QU, RR]}, effects: {damage_percent: 300}}
    bell:
      traits:
        - {when: {holds: [AN, EN]}, effects: {power: 26}}
        - {when: {ends_with: [NDO, NTE]}, effects: {damage_percent: 200, storm: 12}}
    hourglass:
      traits:
        - {when: {ends_with: [ADA, ADO, IDA, IDO]}, effects: {fire_again: 2, heal: 10}}
    quill:
      traits:
        - {when: {ends_with: IA}, effects: {power: 34, damage_percent: 150, snatch: {whose: enemy}}}
      flavour: "ASTUCIA, PERICIA, MALICIA."
    key:
      traits:
        - {when: {starts_with: [DE, IN, RE]}, effects: {power: 18, damage_percent: 220, purify: {count: 12}}}
    whisper:
      traits:
        - {when: {holds: [CH, F, Z]}, effects: {power: 32, freeze: 2, shield: 6}}
    cherries:
      traits:
        - {when: {holds: [CH, GU, LL, QU, RR]}, effects: {gain: {pip: 1}, multiply: 1.75}, lasts: run}
        - {when: {holds: [CH, GU, LL, QU, RR]}, per: pip, max_times: 8, effects: {damage_percent: 25}}
    scarlet:
      traits:
        - {when: {holds: A}, per: held, effects: {multiply: 1.35}}
        - {when: {lacks: A}, effects: {self_damage: 6}}
    chalice:
      traits:
        - {when: {min_vowels: 3, max_length: 5}, effects: {multiply: 2.1, poison: 12}}
        - {when: {event: duel_start}, effects: {take: {poison: 3}}}
