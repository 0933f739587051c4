# A short, steep endless climb: wizard-duel campaign --mod examples/endless.yaml
campaign:
  endless:
    opening: There is one more staircase. It is mostly ladder.
    health_growth_percent: 30
    health_growth_step: 5
    thin_air_after: 3
    thin_air_percent: 25
