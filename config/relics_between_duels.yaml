# Relics that act on the map, in shops, at rests, or on prizes, prices and slots.
campaign:
  relics:
    loyalty_card:
      name: Loyalty Card
      picture: loyalty_card
      flavour: The tenth curse is free.
      rarity: uncommon
      builds: [gold]
      symbol: coin
      traits:
        - {per: punch, max_times: 30, effects: {damage_percent: 12}}
      between_duels:
        - {effects: {price_percent: -20}}
        - {at: buy, effects: {gain: {punch: 1}}}
    oilcan:
      name: Tinker's Oilcan
      picture: oilcan
      flavour: Good for three more squeaks.
      rarity: uncommon
      symbol: drop
      used_up: true
      between_duels:
        - {at: win, uses: 3, effects: {upgrade: left}}
    boots:
      name: Seven-League Boots
      picture: boots
      flavour: Sideways, mostly.
      rarity: uncommon
      symbol: feather
      traits:
        - {per: league, max_times: 30, effects: {power: 1}}
      between_duels:
        - {effects: {any_road: true}}
        - {at: floor, effects: {gain: {league: 1}}}
    pillow:
      name: Goose-Down Pillow
      picture: pillow
      flavour: Sleep on it.
      rarity: common
      builds: [long]
      symbol: moon
      traits:
        - {when: {min_length: 6}, effects: {power: 9}}
      between_duels:
        - {at: rest, effects: {health_percent: 25, upgrade: self}}
    hamper:
      name: Picnic Hamper
      picture: hamper
      flavour: Somebody has packed for a siege.
      rarity: common
      symbol: potion
      traits:
        - {per: potion, effects: {power: 6}}
      between_duels:
        - {at: elite, effects: {potions: 1}}
        - {at: boss, effects: {potions: 2}}
    begging_bowl:
      name: Hermit's Bowl
      picture: begging_bowl
      flavour: It wants for nothing, and makes a point of it.
      rarity: uncommon
      symbol: ring
      traits:
        - {effects: {power: 3}}
        - {per: refusal, max_times: 10, effects: {damage_percent: 14}}
      between_duels:
        - {at: decline, effects: {gain: {refusal: 1}}}
    monocle:
      name: Valuer's Monocle
      picture: monocle
      flavour: It has seen a better one in the back.
      rarity: rare
      builds: [letter]
      symbol: eye
      traits:
        - {when: {holds: O}, effects: {multiply: 1.9}}
      between_duels:
        - {effects: {prize_cards: 1, relic_levels: 1}}
    firework:
      name: Box of Fireworks
      picture: firework
      flavour: Light the long word, and stand well back.
      rarity: common
      builds: [long]
      symbol: flame
      used_up: true
      traits:
        - {when: {min_length: 7}, uses: 4, lasts: run, effects: {damage_percent: 250}}
    albatross:
      name: Albatross
      picture: albatross
      flavour: It seemed a good idea at the time.
      rarity: boss
      symbol: anchor
      sellable: false
      traits:
        - {when: {min_length: 6}, effects: {multiply: 1.7}}
      between_duels:
        - {effects: {price_percent: 30}}
    carpet_bag:
      name: Carpet Bag
      picture: carpet_bag
      flavour: There is a hatstand in it, and a bill.
      rarity: boss
      symbol: key
      sellable: false
      between_duels:
        - {effects: {winnings_percent: -40, relic_slots: 2}}
