# The daily duel. It is the same for everyone, so it is not part of the content that mods change.
enemy_ai: adept
arenas: [grove, library, summit]
points:
  damage: 300       # for taking all of the enemy's health, and in proportion for less
  win: 200
  health: 200       # for winning unhurt, and in proportion for less
  turn_saved: 20    # for each turn under par in a win
  par: 15
  best_word: 5      # for each point of the most powerful word
  shatter: 40       # for each chant shattered
  max_shatters: 3   # so that dragging a duel out never pays
