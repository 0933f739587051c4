# The climb that a win offers. Its enemies grow by more on each floor than on the one below, until their
# numbers reach the limits of a duel. The thin air then ends the climb of a party that can still win.
campaign:
  endless:
    opening: Behind the desk is a small door marked "Sequel". The stairs go on.
    health_growth_percent: 12
    health_growth_step: 1
    damage_growth_percent: 4
    damage_growth_step: 0.5
    thin_air_after: 40
    thin_air_percent: 5
