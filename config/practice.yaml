# Spelling practice. docs/reference/mods.md explains every key.
practice:
  most_words: 40
  review_words: 3
  words_per_monster: 3
  most_monsters: 5
  boss_words: 3
  most_tries: 3
  extra_letters: 5
  confused_letters: [AE, EI, IY, OU, AO, CKS, GJ, SZ, FV, BDP, MN, DT, WH]
  points_per_letter: [5, 10, 15]
  star_percents: [70, 100]
  spells:
    - {name: Twinkle, streak: 0, multiply: 1, symbol: star, color: "#ffec78"}
    - {name: Fireball, streak: 3, multiply: 2, symbol: flame, color: "#ffa03c", sound: fire}
    - {name: Blizzard, streak: 6, multiply: 3, symbol: snowflake, color: "#6ef0f0", sound: frost}
    - {name: Thunderbolt, streak: 9, multiply: 4, symbol: bolt, color: "#ce9eff", sound: storm}
  snatch_lines:
    - Mine! I have always wanted one of those.
    - That is just how I spell it. I am usually wrong.
    - I'll have that. It will go with my curtains.
    - Finders, keepers. Until you ask for it back.
    - A slippery one. It got past me for years.
    - Don't look at the right letters. Oh, you're looking.
    - I shall put this somewhere safe and obvious.
  defeat_lines:
    - Nobody said that you would have practised.
    - I was told there would be no long ones.
    - I am only lying down because I want to.
    - All the letters, and in the right order. Unfair.
    - Tell the boss I was magnificent.
    - I should have stayed at school.
    - Ow. Is that one W or two?
    - This was meant to be my day off.
