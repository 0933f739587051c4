# The kinds of tile. Each typed tile in a word applies its effects, and they add up.
# The text that players read is made from these numbers. docs/reference/ lists every effect and symbol.
letter_types:
  NEUTRAL: {name: PLAIN, color: "#f3e6c8"}
  ATK+:    {name: SWORD, color: "#f0564f", symbol: sword,     effects: {damage_percent: 25}}
  DEF+:    {name: WARD, color: "#5b93f0", symbol: shield,    effects: {shield_percent: 30}}
  POISON:  {color: "#7fc63c", symbol: skull,     effects: {poison: 2}}
  HEAL:    {color: "#f58fc0", symbol: heart,     effects: {heal_percent: 25}}
  FIRE:    {color: "#ff9430", symbol: flame,     effects: {burn: 1}}
  FROST:   {color: "#7adcf0", symbol: snowflake, effects: {freeze: 1}}
  DRAIN:   {color: "#a96be0", symbol: fang,      effects: {drain_percent: 25}}
  THIEF:   {color: "#3dbb9b", symbol: hand,      effects: {steal: 1}}
  STORM:   {color: "#f5d63a", symbol: bolt,      effects: {storm: 3}}
  GEM:     {color: "#e24fd0", symbol: gem,       effects: {multiply: 1.3}}
  WILD:    {color: "#c3bcd9", symbol: star,      wild: true}
