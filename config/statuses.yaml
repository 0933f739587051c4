# What a wizard can hold stacks of. The effects `give` and `take` move them. docs/reference/language.md explains each key.
statuses:
  poison: {color: "#7fc63c", symbol: skull, damage: 1, fades_at: turn_start}
  shield: {color: "#5b93f0", symbol: shield, fade: 0}
  weakness:
    name: Fatigue
    color: "#a99bc4"
    symbol: feather
    worth: -4
    traits: [{effects: {damage_percent: -30}}]
  frailty:
    color: "#f0884f"
    symbol: target
    worth: -5
    traits: [{when: {event: enemy_word}, effects: {damage_percent: 50}}]
  fury:
    color: "#f0564f"
    symbol: flame
    worth: 12
    traits: [{effects: {multiply: 2}}]
  strength:
    color: "#f5d63a"
    symbol: sword
    fade: 0
    worth: 3
    traits: [{per: stack, effects: {power: 1}}]
  regrowth:
    color: "#f58fc0"
    symbol: leaf
    worth: 3
    traits: [{when: {event: turn_start}, per: stack, effects: {heal: 1}}]
  nibble:
    color: "#c9ccd6"
    symbol: fang
    fade: 0
    max_stacks: 4
    worth: -4
    traits:
      - {when: {event: always}, per: stack, effects: {extra_tiles: -1}}
      - {when: {event: chant_shattered}, effects: {take: {nibble: -2}}}
