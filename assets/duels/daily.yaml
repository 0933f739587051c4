# The daily duel. It is the same for everyone, so it is not part of the content that mods change.
enemy_ai: adept
arenas: [grove, library, summit]
points:
  damage: 300       # for taking all of the enemy's health, and in proportion for less
  win: 200
  health: 200       # for winning unhurt, and in proportion for less
  turn_saved: 20    # in a win, for each turn short of...
  turns: 15
  best_word: 5      # for each point of the most powerful word
  shatter: 40       # for each chant shattered
  max_shatters: 3   # so that dragging a duel out never pays

# Each plays the day's duel in the player's place. The middle score is the par.
pacemakers:
  - {words_considered: 20, chant_chance: 0, patience: 0.9}
  - {words_considered: 30, chant_chance: 0, patience: 0.8}
  - {words_considered: 40, chant_chance: 0, patience: 0.9}
  - {words_considered: 50, chant_chance: 0, patience: 0.7}
  - {words_considered: 60, chant_chance: 0, patience: 0.9}

# One a day, in turn. `rules` changes the rules, `wizards` changes every wizard, and all gain the `traits`.
twists:
  - name: Lipogram
    text: Nobody may spell with E.
    traits: [{name: Lipogram, when: {event: always}, effects: {forbid: [E]}}]
  - name: Feeding Time
    text: Words for animals and food deal ×3 damage.
    traits:
      - {name: Feeding Time, when: {in_list: [animal, food]}, effects: {multiply: 3}}
  - name: Two Against One
    text: You face two rivals, each at a third of their health.
    rivals: 2
    rival_health_percent: 33
  - name: Telegram
    text: Words of three or four letters hit twice as hard.
    traits: [{name: Telegram, when: {max_length: 4}, effects: {multiply: 2}}]
  - name: Cathedral
    text: Chants land for ×4 damage, but losing a third of their letters shatters them.
    rules: {chant_multiplier: 4.0, shatter_percent: 33}
  - name: Short Rations
    text: Every bank holds six tiles. Use them all for the bonus.
    wizards: {bank_size: 6}
  - name: Daisy Chain
    text: A word that starts with the last letter of your word before hits twice as hard.
    traits: [{name: Daisy Chain, when: {chain: true}, effects: {multiply: 2}}]
  - name: Dry Tinder
    text: Every cast earns a spark, and a wizard may hold three.
    rules: {spark_length: 3, max_sparks: 3}
  - name: Closing Time
    text: Sudden death begins in the third round.
    rules: {sudden_death_round: 3}
  - name: Paintbox
    text: Every tile is coloured.
    wizards: {letter_weights: {ATK+: 3, FIRE: 2, FROST: 2, POISON: 2, STORM: 1, DEF+: 1, HEAL: 1}}
  - name: Doubles
    text: You play two wizards against two.
    allies: 1
    rivals: 2
  - name: Singular
    text: A word that ends in S costs its speller 10 health.
    traits: [{name: Singular, when: {ends_with: [S]}, effects: {self_damage: 10}}]
  - name: Lucky Dip
    text: Letters come blindly from a bag, with no care for what they spell.
    wizards: {refill: bag}
  - name: Seeing Double
    text: A word with a doubled letter drains half of its damage as health.
    traits: [{name: Seeing Double, when: {doubled_letter: true}, effects: {drain_percent: 50}}]
