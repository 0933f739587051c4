# What can spoil a tile. Each has a remedy by spelling, and any can be swapped away for the price of a turn.
# docs/reference/language.md explains each key.
curses:
  stone:
    color: "#8d8f9c"
    symbol: lock
    locks: true
    text: Can't be spelled with. Any word of 6 or more letters cracks it all.
    traits: [{when: {min_length: 6}, effects: {purify: {curse: stone, count: 12}}}]
  rot:
    color: "#6f8f3a"
    symbol: skull
    text: After your turn each costs you 2 health, and it spreads to the next tile. Spell with it to be rid of it.
    traits:
      - {when: {event: turn_end}, per: stack, effects: {self_damage: 2}}
      - {when: {event: turn_end}, effects: {spread_curse: rot}}
  shifting:
    color: "#4a55c8"
    symbol: spiral
    text: After your turn it becomes the next letter of the alphabet. Spell with it while it suits you.
    traits: [{when: {event: turn_end}, effects: {shift: {curse: shifting, count: 12}}}]
  toll:
    color: "#d9483f"
    symbol: key
    text: Must come first. A word that starts with any other tile deals half damage.
    traits: [{when: {not: {tile: {place: 1, curse: toll}}}, effects: {multiply: 0.5}}]
  honey:
    color: "#f2b632"
    symbol: drop
    text: Must be used. Each one that your word leaves in the bank takes 35% off its damage.
    traits: [{per: stack, effects: {damage_percent: -35}}]
