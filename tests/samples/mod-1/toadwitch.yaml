# A mod as release 1.0 reads it, with every section. Later releases must open it as it is.
x-marsh: &marsh
  health: 60
  sprite: Morwen

wizards:
  toadwitch:
    name: The Toad Witch
    blurb: Warts and all.
    sprite: sprites/toad.png
    health: 90
    bank_size: 9
    refill: words
    letter_weights: {NEUTRAL: 60, DEF+: 20, SLIME: 20}
    traits:
      - name: Croak
        when: {holds: [OA, OO], min_length: 4}
        per: held
        effects: {damage_percent: 60}
    ai: lurker
  marsh_newt:
    <<: *marsh
    refill: bag
    letter_weights: [[neutral, 2.5], [poison, "0.5"]]
  pip: {health: 77}

letter_types:
  SLIME:
    color: "#8fbf3f"
    symbol: drop
    when: {event: cast}
    effects: {poison: 1, freeze: 1}

ai:
  lurker: {vocabulary: common, chant_chance: 0.6}

rules:
  chant_multiplier: 3
  letter_values: {Q: 10}

words:
  add: [zorble]
  ban: [toads]

campaign:
  relics:
    toadstone:
      name: Toadstone
      traits:
        - {when: {starts_with: T}, effects: {poison: 2}}
