# What keeps gold worth having. docs/reference/tower.md explains each key.
campaign:
  growth:
    tile_trait: Seasoned
    upgrade_percent: 25
    most_upgrades: 3
    relic_levels: [0, 0, 1]           # in each act
    attack_percent: [100, 500, 2200]  # about as enemies' health grows
    defence_percent: [100, 150, 220]  # about as their damage grows
  shop:
    upgrade_price: 45
    slot_prices: [140]
    chosen_engraving: gilded
    letter_odds_price: 25
    before_final_boss: true
