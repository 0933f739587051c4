# Rules that act between duels. Try them: wizard-duel campaign --mod examples/between_duels
campaign:
  relics:
    gift_voucher:
      name: Gift Voucher
      used_up: true                      # It leaves the row once its uses are spent.
      between_duels:
        - {at: shop, uses: 2, effects: {gold: 40}}
    bandolier:
      name: Bandolier
      sellable: false
      between_duels:
        - {effects: {potion_slots: 1}}   # With no `at`, a rule holds all the time.
        - {at: rest, effects: {potions: 1}}
    receipt_spike:
      name: Receipt Spike
      traits:
        - {per: receipt, effects: {power: 3}}
      between_duels:
        - {at: sell, effects: {gain: {receipt: 1}}}
  ascensions:
    toll:
      name: Toll Stairs
      between_duels:
        - {at: floor, effects: {gold: -2}}
