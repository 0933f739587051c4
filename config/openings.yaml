# What a run may start with. The seed draws three of different kinds. Results are written as in events.yaml.
campaign:
  openings:
    purse:
      label: A Full Purse
      kind: safe
      simple: true
      symbol: coin
      then: {gold: 50}
    breakfast:
      label: A Good Breakfast
      kind: safe
      simple: true
      symbol: heart
      then: {full_health: 35}
    packed_lunch:
      label: A Packed Lunch
      kind: supplies
      simple: true
      symbol: potion
      then: {potions: 2}
    heirloom:
      label: An Heirloom
      kind: relic
      simple: true
      symbol: ring
      then: {relic: common}
    lost_property:
      label: Lost Property
      kind: relic
      symbol: key
      then: {pick: relic, health_percent: -25, says: The box has teeth. So do some of the things in it.}
    monogram:
      label: A Monogram
      kind: tiles
      symbol: feather
      then: {engravings: 2}
    night_school:
      label: Night School
      kind: tiles
      symbol: book
      then: {pick: training, gold: 15, says: The teacher pays you to leave.}
    advance:
      label: An Advance
      kind: bargain
      symbol: scroll
      then: {gold: 130, full_health: -35}
    pact:
      label: Sign in Red
      kind: bargain
      symbol: drop
      then: {relic: rare, full_health: -50}
    lucky_dip:
      label: The Lucky Dip
      kind: gamble
      symbol: spiral
      chance: 0.5
      then: {relic: rare, says: Something in the barrel shakes your hand.}
      otherwise: {health_percent: -30, says: Something in the barrel bites.}
    wager:
      label: Bet on Yourself
      kind: gamble
      symbol: mask
      chance: 0.6
      then: {gold: 100, says: The doorman pays up.}
      otherwise: {says: The doorman had read the ending.}
