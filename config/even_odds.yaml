# "Even the odds", between people or AIs of different levels. docs/reference/duels.md explains each key.
# `python benchmarks/balance.py --only even` measures it.
even_odds:
  strengths: {novice: 1, apprentice: 1.15, adept: 2.25, master: 3.05, archmage: 3.8}
  team_strengths: [1, 4.6, 10.5]
  health_share: 0.5
  sparks_beyond: [1, 2.8]
  word_lengths: {novice: 4.3, apprentice: 4.9, adept: 5.4, master: 6.2, archmage: 6.8}
