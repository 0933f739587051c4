# Guards, a deadly threat, a monster that flees, and a tile that works from the bank.
# Try one: wizard-duel play pip gatekeeper --mod examples/enemies
monsters:
  # A word breaks the first guard that it meets, so list the hardest first. Other words wear the first one down.
  gatekeeper:
    health: 120
    sprite: troll
    guards:
      - {name: Bell Pull, symbol: bell, when: {chanted: true}, strength: 3}
      - {name: Kennel, symbol: fang, when: {in_list: animal}}
      - {name: Latch, symbol: lock, when: {lacks: E}, phases: [1, 2]}
    traits:
      - name: Second Gate
        when: {event: health_crossed, health_below: 50, phase: 1}
        effects: {next_phase: true}
    pattern:
      # A turn of winding up is the time to chant.
      - {damage: 2, words: [WINDING, CRANK, HOISTED, PULLEY]}
      - {damage: 40, deadly: true, words: [CLANGING, SLAMMED, IRONWORK, PLUMMET, BARRIER, SHUTDOWN]}

  # It runs off with its loot as its fourth turn starts, unless it is beaten first.
  magpie:
    health: 60
    sprite: squirrel
    traits:
      - {name: Getaway, when: {event: turn_start}, every: 4, effects: {flee: true}}
      - {name: Caught, when: {event: about_to_fall}, effects: {drop_gold: true}}
    pattern:
      - {damage: 5, effects: {rob: 10}, words: [PINCH, SWIPE, GLITTER, TRINKET, BAUBLE, SHINY]}

letter_types:
  # Worth keeping back: it helps every cast that leaves it in the bank.
  LANTERN: {color: "#f5d63a", symbol: candle, in_bank: true, when: {event: cast}, effects: {multiply: 1.5}}
  # At a moment with no word, a tile always works from the bank.
  MOSS: {color: "#6f8f3a", symbol: leaf, when: {event: turn_end}, effects: {heal: 2}}

wizards:
  lamplighter:
    health: 100
    letter_weights: {NEUTRAL: 80, LANTERN: 10, MOSS: 10}
