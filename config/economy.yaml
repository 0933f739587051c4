# What keeps gold worth having. docs/campaign-modding.md explains each key.
campaign:
  growth:
    upgrade_percent: 35
    most_upgrades: 5
    relic_levels: [0, 1, 2]           # in each act
    attack_percent: [100, 500, 1200]  # about as enemies' health grows
    defence_percent: [100, 150, 200]  # about as their damage grows
  shop:
    upgrade_price: 30
    slot_prices: [140]
    chosen_engraving: gilded
    letter_odds_price: 25
    before_final_boss: true
