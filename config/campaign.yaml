# The Tower. docs/reference/tower.md explains every key, and a mod can add to any list of ids here.
# After changing a number, measure it: wizard-duel campaign --simulate 200 --picks careful
campaign:
  premise:
    - Somebody at the top of the Tower is writing the life of every wizard alive, and finishing each one.
    - Yours is down to its last few pages. You have seen the proofs, and you do not care for the ending.
    - The author does not answer letters, so you are taking some up in person.
  ending: You write the last page yourself. It says "Continued".
  lines:
    shop_name: Mr Natterjack's
    shop_greetings:
      - Everything is one of a kind, and I have more in the back.
      - You may be thinking of my brother. I am cheaper, and he is me.
      - There is a lift, since you ask. It is for stock.
      - All of it was left here by wizards on their way up.
      - Browse as long as you like. I charge for that later.
      - No credit. I have read your last chapter.
      - The prices are fixed. I fixed them myself.
    shop_thanks:
      - A wise choice. I say that about all of them.
      - No refunds. I do buy things back, but you won't enjoy it.
      - The last owner had no complaints. Not afterwards.
      - Shall I wrap it? That was a joke.
    shop_restocked: These are the ones I was saving for you.
    rest_name: A Quiet Landing
    rest: A fire, and nobody trying to spell anything at you.
    stronger_rival: On Form
    weaker_rival: Off Day

  # Every wizard that is not listed here, a mod's included, is a hero from the start.
  locked_heroes: [isolde, vesper, rook, bramble, basalt, zahir, jinx, inkwell]
  unlocks_per_win: 2

  ally_slots: 2                # An ally doubles the party's turns, as two relics double its damage.
  ally_health_percent: 50      # of the health that an ally would have as the hero
  ally_recovery_percent: 50

  rest_percent: 60
  rest_health: 10
  boss_recovery_percent: 75

  # `enemy_*_percent` sets a difficulty's level. `act_*_percent` sets its steepness: what enemies gain over
  # each act besides the act's own growth, since a stronger speller pulls further ahead as relics multiply.
  # `rounds_past_par` brings sudden death forward, so that a chant's speed is worth a threat's damage.
  difficulties:
    easy:
      name: Easy
      suits: For new spellers, who play short words like CAT and FROG.
      word_length: 3
      party_health_percent: 300
      enemy_health_percent: 60
      enemy_damage_percent: 70
      act_health_percent: [-20, -15, -15]
      act_damage_percent: [0, -20, -15]
      recovery_percent: 45     # of the health lost, after each win
      drain_limit_percent: 25  # of full health, for one blow; hits grow far faster than the party's health
      min_chant_chance: 0.35   # enemy wizards chant on a whim at least this often
      replace_ai: {apprentice: novice, adept: apprentice}
    normal:
      name: Normal
      suits: For everyday spellers, who find words like HOUSE and PLANT.
      word_length: 4.3
      win_score: 10000
      party_health_percent: 225
      enemy_health_percent: 100
      act_damage_percent: [5, -20, -15]
      act_health_percent: [0, 10, 18]
      rounds_past_par: [20, -1]
      recovery_percent: 40
      drain_limit_percent: 16
      min_chant_chance: 0.3
      puzzles: [easy, middling, very_hard]
    hard:
      name: Hard
      suits: For keen spellers, who look for words like CASTLE and DRAGON.
      word_length: 5.3
      win_score: 20000
      party_health_percent: 225
      enemy_health_percent: 115
      act_health_percent: [5, 24, 20]
      act_damage_percent: [5, -7, -10]
      rounds_past_par: [3, 0]
      recovery_percent: 35
      drain_limit_percent: 11
      min_chant_chance: 0.25
      replace_ai: {apprentice: adept, adept: master}
      puzzles: [middling, hard, very_hard]
    expert:
      name: Expert
      suits: For crossword solvers, who spot words like LANTERN and plan their relics.
      word_length: 6.1
      win_score: 30000
      party_health_percent: 225
      enemy_health_percent: 142
      act_health_percent: [8, 36, 20]
      act_damage_percent: [5, 4, -3]
      rounds_past_par: [3, 0]
      recovery_percent: 35
      drain_limit_percent: 8
      min_chant_chance: 0.25
      replace_ai: {novice: apprentice, apprentice: adept, adept: master}
      puzzles: [middling, very_hard, fiendish]
    legend:
      name: Legend
      suits: For champions, who see words like QUIXOTIC and waste no turn.
      word_length: 6.8
      win_score: 40000
      party_health_percent: 225
      enemy_health_percent: 185
      act_health_percent: [10, 52, 22]
      act_damage_percent: [5, 14, -3]
      rounds_past_par: [3, 0]
      recovery_percent: 35
      drain_limit_percent: 6
      min_chant_chance: 0.25
      replace_ai: {novice: adept, apprentice: master, adept: master}
      puzzles: [hard, very_hard, fiendish]

  # Each adds its rule to all those before it.
  ascensions:
    elites:   {name: Large Print, stops: [elite, rival], enemy_health_percent: 50, enemy_damage_percent: 20}
    prices:   {name: Inflation, price_percent: 25}
    monsters: {name: Sharper Teeth, stops: [fight], enemy_damage_percent: 30}
    healing:  {name: Thin Blankets, healing_percent: -30}
    bosses:   {name: Revised Editions, stops: [boss], enemy_health_percent: 35}
    cards:    {name: Slim Pickings, fewer_cards: 1, price_percent: 20}
    stone:
      name: Writer's Block
      from_act: 3
      enemy_traits: [{name: Writer's Block, when: {event: turn_start}, effects: {freeze: 1}}]
    frailty:  {name: Abridged, party_health_percent: -10}
    health:   {name: Unabridged, from_act: 3, enemy_health_percent: 60}
    deadline:
      name: Deadline
      from_act: 3
      enemy_traits: [{name: Deadline, when: {event: turn_start}, every: 3, effects: {damage: 10}}]

  # The odds of each kind of stop, where the map allows it.
  stops: {fight: 20, pair: 15, trio: 6, rival: 13, elite: 14, event: 17, shop: 12, rest: 6}
  pair: {health_percent: 62, damage_percent: 70, max_guards: 2}
  trio: {health_percent: 48, damage_percent: 55, max_guards: 1}
  elite: {health_percent: 120, damage_percent: 105}
  boss: {health_percent: 100, damage_percent: 105}

  dangers:
    low:
      gold: 8
      par: 5
      prizes: {potion: 3, engraving: 3, training: 2, gold: 2, relic: 2}
      rarities: {common: 75, uncommon: 25}
    middling:
      gold: 14
      par: 6
      prizes: {relic: 3, engraving: 1}
      rarities: {common: 50, uncommon: 42, rare: 8}
    high:
      gold: 26
      par: 7
      rarities: {uncommon: 50, rare: 50}
    boss:
      gold: 45
      par: 9
      rarities: {boss: 1}

  gold: {start: 20, shatter: 3, long_word: 2, long_word_length: 7, theme: 1, overkill: 2, speed: 2, purse: 25, declining: 8}

  shop:
    rarities: {common: 40, uncommon: 40, rare: 20}
    relic_prices: {common: 45, uncommon: 70, rare: 100, boss: 120}
    potion_price: 20
    reroll: 10

  # Each offer draws a letter. A commoner letter costs more.
  engravings:
    gilded:   {name: Gilded, add_value: 4, price: 30, weight: 4}
    jewelled: {name: Jewelled, add_value: 8, price: 60, weight: 3}
    faceted:  {name: Faceted, type: GEM, price: 60}
    keen:     {name: Keen, type: ATK+, price: 40, weight: 2}
    warded:   {name: Warded, type: DEF+, price: 45}
    venomous: {name: Venomous, type: POISON, price: 35}
    kindly:   {name: Kindly, type: HEAL, price: 45}
    fiery:    {name: Fiery, type: FIRE, price: 35}
    frosted:  {name: Frosted, type: FROST, price: 30}
    thirsty:  {name: Thirsty, type: DRAIN, price: 45}
    charged:  {name: Charged, type: STORM, price: 35}

  # `floor: 1` is the lower half of an act, and `floor: 2` the upper. bosses.yaml has each act's bosses.
  # Enemies start at the first act's percentages, and grow by each act's `growth` from floor to floor.
  # The region_*.yaml files hold the other ways through each act.
  final_arena: study
  acts:
    grove:
      name: The Whispering Grove
      arena: grove
      music: duel
      asks: Its enemies care which tiles you spend, and which you keep.
      opening: [The ground floor is a wood. Nobody planned this. The trees have heard about you.]
      floors: 12
      monster_health_percent: 120
      monster_damage_percent: 110
      wizard_health_percent: 64
      wizard_damage_percent: 120
      health_growth_percent: 14
      damage_growth_percent: 2.5
      encounters:
        stray:    {title: A Stray Student, floor: 1, health_percent: 90, ai: novice}
        sleeper:  {title: A Dozing Gatekeeper, floor: 1, health_percent: 90, ai: novice}
        truants:  {title: Two Truants, floor: 2, size: 2, health_percent: 55, ai: novice}
        hedge:    {title: A Hedge Wizard, floor: 2, health_percent: 120, ai: apprentice}
        warded:
          title: A Wary Forager
          floor: 2
          health_percent: 125
          ai: novice
          traits: [{name: Bark Ward, when: {event: enemy_word, max_length: 4}, effects: {shield: 4}}]
        lunch:    {title: A Packed Lunch, members: [mould, squirrel]}
        cavalry:  {title: The Heavy Cavalry, members: [snail, hedgehog]}

    library:
      name: The Sunken Library
      arena: library
      music: duel
      asks: Its enemies spoil your tiles, and notice when letters repeat.
      opening:
        - Upstairs is a library, and above most of the library is water.
        - Every finished life is shelved here. They are very quiet, as the sign asks.
      floors: 12
      # Both start lower again, since these monsters have deadly threats and these rivals find better words.
      monster_damage_percent: 120
      wizard_damage_percent: 88
      health_growth_percent: 13.5
      damage_growth_percent: 2
      encounters:
        scholar:
          title: A Jealous Scholar
          floor: 1
          health_percent: 100
          ai: adept
          guards:
            - {name: Peer Review, symbol: eye, when: {chanted: true}, strength: 4}
            - {name: Long Title, symbol: book, when: {min_length: 7}}
            - {name: Footnote, symbol: feather, when: {max_length: 4}}
        scribes:
          title: Quarrelling Scribes
          floor: 1
          size: 2
          health_percent: 50
          ai: apprentice
          guards:
            - {name: His Side, symbol: feather, when: {starts_with: [A, B, C, D, E, F, G, H, I, J, K, L, M]}}
            - {name: Her Side, symbol: feather, when: {starts_with: [N, O, P, Q, R, S, T, U, V, W, X, Y, Z]}}
        shusher:
          title: The Keeper of Silence
          floor: 1
          health_percent: 110
          ai: apprentice
          traits: [{name: Shush, when: {event: always}, effects: {forbid: S}}]
          guards:
            - {name: Hum Quietly, symbol: note, when: {chanted: true}, strength: 4}
            - {name: Hush, symbol: bell, when: {holds: H}}
            - {name: Whisper, symbol: feather, when: {max_vowels: 1}}
        students:
          title: The Study Group
          floor: 2
          size: 3
          health_percent: 38
          ai: novice
          guards:
            - {name: Copied Notes, symbol: scroll, when: {repeated_letter: true}}
        wardens:
          title: Wardens of the Stacks
          floor: 2
          size: 2
          health_percent: 62
          ai: apprentice
          guards:
            - {name: Top Shelf, symbol: book, when: {min_length: 6}}
            - {name: Locked Case, symbol: lock, when: {lacks: E}}
        pedant:
          title: A Terrible Pedant
          floor: 2
          health_percent: 125
          ai: adept
          traits: [{name: Correction, when: {event: enemy_word, repeated_letter: true}, effects: {damage: 4}}]
          guards:
            - {name: "Well, Actually", symbol: note, when: {chanted: true}, strength: 4}
            - {name: Fewer, symbol: feather, when: {longer: false}}
            - {name: No Repeats, symbol: eye, when: {min_length: 5, repeated_letter: false}}
        lamp:     {title: Lamp and Admirer, members: [eel, moth]}
        damp:     {title: Rising Damp, members: [silverfish, mould, blot]}

    summit:
      name: The Storm Summit
      arena: summit
      music: duel
      asks: Its enemies care how a word ends, and how many letters it has.
      opening:
        - The stairs give out, and the weather takes over.
        - Between the thunderclaps you can hear a pen. It pauses whenever you do.
      floors: 12
      wizard_damage_percent: 62
      health_growth_percent: 11
      damage_growth_percent: 4
      encounters:
        champion:
          title: Last Year's Champion
          floor: 1
          health_percent: 115
          ai: adept
          guards:
            - {name: Victory Speech, symbol: note, when: {chanted: true}, strength: 4}
            - {name: Personal Best, symbol: crown, when: {min_length: 7}}
            - {name: No Easy E, symbol: shield, when: {lacks: E}}
        rivals:
          title: Rival Climbers
          floor: 1
          size: 2
          health_percent: 52
          ai: apprentice
          guards:
            - {name: Rope, symbol: anchor, when: {chain: true}}
            - {name: Higher Ground, symbol: tent, when: {longer: true}}
        callers:
          title: The Storm Callers
          floor: 1
          size: 2
          health_percent: 50
          ai: apprentice
          traits: [{name: Thunderclap, when: {event: chant_landed}, effects: {storm: 5}}]
          guards:
            - {name: Rain Dance, symbol: drop, when: {chanted: true}, strength: 4}
            - {name: Thunder, symbol: bolt, when: {holds: [B, M, U]}}
        coven:
          title: The High Coven
          floor: 2
          size: 3
          health_percent: 42
          ai: apprentice
          guards:
            - {name: Familiar, symbol: moon, when: {in_list: animal}}
        guard:
          title: The Last Guard
          floor: 2
          size: 3
          health_percent: 38
          ai: adept
          guards:
            - {name: Password, symbol: key, when: {starts_with: [P, S, W]}}
        forecast: {title: The Forecast, members: [weathercock, cloud]}
        franklin: {title: A Famous Experiment, members: [kite, cloud, eel]}

  # A training changes the hero alone, and can be taken again. Weaker tiles come with more health.
  trainings:
    pockets:  {name: Deeper Pockets, symbol: scroll, add_tiles: 1, add_health: 25}
    sword:    {name: Duelling Lessons, symbol: sword, add_weights: {ATK+: 40}, add_health: 10}
    shield:   {name: Warding Lessons, symbol: shield, add_weights: {DEF+: 15}, add_health: 35}
    poison:   {name: Herb Lore, symbol: skull, add_weights: {POISON: 25}, add_health: 10}
    heal:     {name: Healing Hands, symbol: heart, add_weights: {HEAL: 15}, add_health: 40}
    fire:     {name: Fire Eating, symbol: flame, add_weights: {FIRE: 20}, add_health: 20}
    frost:    {name: Winter Studies, symbol: snowflake, add_weights: {FROST: 15}, add_health: 35}
    drain:    {name: Night School, symbol: fang, add_weights: {DRAIN: 25}, add_health: 20}
    storm:    {name: Weather Working, symbol: bolt, add_weights: {STORM: 35}, add_health: 10}
    wild:     {name: Wild Magic, symbol: star, add_weights: {WILD: 15}, add_health: 35}
