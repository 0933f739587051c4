# A hero for the Tower. Try it: wizard-duel campaign --mod examples/hero
wizards:
  beekeeper:
    name: The Beekeeper
    sprite: bramble
    health: 100
    letter_odds: {B: 3, Z: 4}    # more of these letters
    relics: [smoker]             # a run starts with it
    traits:
      - {name: Buzz, when: {holds: [B, Z]}, effects: {power: 4}}

campaign:
  relics:
    smoker:
      name: Smoker
      offered: false             # never a prize, and in no shop
      traits: [{when: {starts_with: B}, effects: {shield: 4}}]

  # Her rule grows in one of these ways after the first boss. After the others, she is offered the general ways.
  ways:
    swarm:
      name: Swarm
      hero: beekeeper
      boss: 1
      traits: [{when: {holds: Z}, effects: {multiply: 2.5}}]
      letter_odds: {Z: 2}
    honeycomb:
      name: Honeycomb
      hero: beekeeper
      boss: 1
      traits: [{when: {min_length: 6, max_length: 6}, effects: {multiply: 1.75}}]
