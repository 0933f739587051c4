# A potion is used once, as a free action. docs/reference/language.md explains each effect.
campaign:
  potions:
    tonic:
      name: Tonic
      picture: tonic
      flavour: Tastes as though it must be good for you.
      color: "#f58fc0"
      effects: {restore_percent: 30}
    bottled_rage:
      name: Bottled Rage
      picture: bottled_rage
      flavour: Best served immediately.
      color: "#f0564f"
      effects: {take: {fury: 1}}
    ironbark:
      name: Ironbark Tea
      picture: ironbark
      flavour: Stewed until the spoon stands up.
      color: "#5b93f0"
      effects: {shield: 45}
    hemlock:
      name: Hemlock Cordial
      picture: hemlock
      flavour: For a guest.
      color: "#7fc63c"
      effects: {poison: 15}
    fizz:
      name: Spark Fizz
      picture: fizz
      flavour: It goes up your nose.
      color: "#f5d63a"
      effects: {spark: 2}
    hiccups:
      name: Hiccup Drops
      picture: hiccups
      flavour: Nobody can chant through them.
      color: "#ff9430"
      effects: {knock_out: 12}
    soup:
      name: Alphabet Soup
      picture: soup
      flavour: Stir well, and try again.
      color: "#e2683c"
      effects: {destroy: {count: 12}}
    quicksilver:
      name: Quicksilver
      picture: quicksilver
      flavour: It has no opinions of its own.
      color: "#c3bcd9"
      effects: {retype: {to: WILD, pick: worst}}
    gem_syrup:
      name: Gem Syrup
      picture: gem_syrup
      flavour: Sets hard. Do not lick the spoon.
      color: "#e24fd0"
      effects: {retype: {to: GEM, count: 3}}
    gold_leaf:
      name: Gilding Size
      picture: gold_leaf
      flavour: Makes anything look expensive.
      color: "#f2b632"
      effects: {revalue: {by: 3, count: 12}}
    thunder:
      name: Bottled Thunder
      picture: thunder
      flavour: Open away from the face.
      color: "#6f6ae0"
      effects: {storm: 35}
    soap:
      name: Liquid Soap
      picture: soap
      flavour: Wash your mouth out.
      color: "#8fe3d6"
      effects: {heal: 25, purify: {count: 12}}
    milk:
      name: Warm Milk
      picture: milk
      flavour: It is hard to stay angry.
      color: "#f3e6c8"
      effects: {give: {weakness: 4}}
    vinegar:
      name: Etcher's Vinegar
      picture: vinegar
      flavour: Finds the weak spot in anyone.
      color: "#b9c24a"
      effects: {give: {frailty: 3}}
    troll_sweat:
      name: Troll Sweat
      picture: troll_sweat
      flavour: Do not ask how it is collected.
      color: "#4f9e6b"
      effects: {take: {regrowth: 10}}
    frost:
      name: Essence of January
      picture: frost
      flavour: Sets the teeth on edge, then stops them.
      color: "#7adcf0"
      effects: {freeze: 12}
