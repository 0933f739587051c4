# What a run may start with. The seed draws three of different kinds. Results are written as in events.yaml.
campaign:
  openings:
    purse:
      label: A Full Purse
      kind: safe
      simple: true
      then: {gold: 50}
    breakfast:
      label: A Good Breakfast
      kind: safe
      simple: true
      then: {full_health: 35}
    packed_lunch:
      label: A Packed Lunch
      kind: supplies
      simple: true
      then: {potions: 2}
    heirloom:
      label: An Heirloom
      kind: relic
      simple: true
      then: {relic: common}
    lost_property:
      label: Lost Property
      kind: relic
      then: {pick: relic, health_percent: -25, says: The box has teeth. So do some of the things in it.}
    monogram:
      label: A Monogram
      kind: tiles
      then: {engravings: 2}
    night_school:
      label: Night School
      kind: tiles
      then: {pick: training, gold: 15, says: The teacher pays you to leave.}
    advance:
      label: An Advance
      kind: bargain
      then: {gold: 130, full_health: -35}
    pact:
      label: Sign in Red
      kind: bargain
      then: {relic: rare, full_health: -50}
    lucky_dip:
      label: The Lucky Dip
      kind: gamble
      chance: 0.5
      then: {relic: rare, says: Something in the barrel shakes your hand.}
      otherwise: {health_percent: -30, says: Something in the barrel bites.}
    wager:
      label: Bet on Yourself
      kind: gamble
      chance: 0.6
      then: {gold: 100, says: The doorman pays up.}
      otherwise: {says: The doorman had read the ending.}
