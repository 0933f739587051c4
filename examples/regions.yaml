# Adds a region in place of act 1's own, and takes some bundled entries out of the Tower.
# Try it: wizard-duel campaign --mod examples/regions.yaml
mod: {name: The Potting Shed}

remove:
  - campaign.potions.ironbark
  - campaign.regions.kitchen.bosses.pudding

monsters:
  slug:
    name: Patient Slug
    sprite: snail
    act: shed          # the id of a region, or of an act
    health: 90
    traits:
      - {name: Salt, when: {event: enemy_word, holds: S}, effects: {multiply: 2}}
    pattern:
      - {damage: 18, words: [NIBBLE, LETTUCE, CABBAGE, MUNCH]}

campaign:
  regions:
    shed:
      name: The Potting Shed
      act: grove           # it has this act's floors and numbers
      replaces_own: true   # leave this out, and the door offers the Grove too
      arena: grove
      music: kitchen
      asks: Its enemies fear the letter S.
      opening: [Something has been at the seedlings.]
      encounters:
        gardener: {title: An Under-Gardener, ai: novice}
      bosses:
        head_gardener:
          name: The Head Gardener
          sprite: censor
          health: 280
          letter_weights: {NEUTRAL: 75, POISON: 25}
          traits:
            - {name: Pruned, when: {event: enemy_word, holds: S}, effects: {multiply: 1.5}}
