# The Tower. docs/campaign.md explains every key, and a mod can add to any list of ids here.
# After changing a number, measure it: wizard-duel campaign --simulate 500 --ai adept
# Add --prefer relic, training or ally to see whether the builds are still even.
campaign:
  # Every wizard that is not listed here, a mod's included, is a hero from the start.
  locked_heroes: [isolde, vesper, rook, bramble, basalt, zahir, jinx, inkwell]
  unlocks_per_win: 2

  ally_health_percent: 35      # of the health that an ally would have as the hero
  ally_recovery_percent: 50    # under 50, a party would have to rest whenever an ally fell
  enemy_health_per_ally: 20    # An ally doubles the party's turns. Unless enemies grew with each,
  enemy_damage_per_ally: 125   # by these percentages, no other reward could compete.
  rest_health: 45              # a rest heals everyone, and adds this much full health

  difficulties:
    easy:
      name: Easy
      party_health_percent: 400
      enemy_health_percent: 75
      recovery_percent: 45     # of the health lost, after each win
      min_chant_chance: 0.35   # enemies chant on a whim at least this often
      replace_ai: {apprentice: novice, adept: apprentice}
    normal:
      name: Normal
      party_health_percent: 400
      enemy_health_percent: 100
      recovery_percent: 40
      min_chant_chance: 0.3
    hard:
      name: Hard
      party_health_percent: 400
      enemy_health_percent: 125
      recovery_percent: 30
      min_chant_chance: 0.25
      replace_ai: {apprentice: adept, adept: master}

  # An act has three floors. The first two each offer two of its encounters; the third holds one of its bosses.
  acts:
    grove:
      name: The Whispering Grove
      arena: grove
      encounters:
        stray:    {title: A Stray Student, floor: 1, health_percent: 70, ai: novice}
        sleeper:  {title: A Dozing Gatekeeper, floor: 1, health_percent: 70, ai: novice}
        truants:  {title: Two Truants, floor: 2, size: 2, health_percent: 46, ai: novice}
        hedge:    {title: A Hedge Wizard, floor: 2, health_percent: 150, ai: apprentice}
        warded:
          title: A Wary Forager
          floor: 2
          health_percent: 160
          ai: novice
          traits: [{name: Bark Ward, when: {event: enemy_word, max_length: 4}, effects: {shield: 4}}]

    library:
      name: The Sunken Library
      arena: library
      encounters:
        scholar:  {title: A Jealous Scholar, floor: 1, health_percent: 175, ai: adept}
        scribes:  {title: Quarrelling Scribes, floor: 1, size: 2, health_percent: 57, ai: apprentice}
        shusher:
          title: The Keeper of Silence
          floor: 1
          health_percent: 240
          ai: apprentice
          traits: [{name: Shush, when: {event: always}, effects: {forbid: S}}]
        students: {title: The Study Group, floor: 2, size: 3, health_percent: 35, ai: novice}
        wardens:  {title: Wardens of the Stacks, floor: 2, size: 2, health_percent: 69, ai: apprentice}
        pedant:
          title: A Terrible Pedant
          floor: 2
          health_percent: 215
          ai: adept
          traits: [{name: Correction, when: {event: enemy_word, repeated_letter: true}, effects: {damage: 4}}]

    summit:
      name: The Storm Summit
      arena: summit
      encounters:
        champion: {title: Last Year's Champion, floor: 1, health_percent: 320, ai: adept}
        rivals:   {title: Rival Climbers, floor: 1, size: 2, health_percent: 100, ai: apprentice}
        callers:
          title: The Storm Callers
          floor: 1
          size: 2
          health_percent: 93
          ai: apprentice
          traits: [{name: Thunderclap, when: {event: chant_landed}, effects: {storm: 5}}]
        coven:    {title: The High Coven, floor: 2, size: 3, health_percent: 50, ai: apprentice}
        guard:    {title: The Last Guard, floor: 2, size: 3, health_percent: 40, ai: adept}

  # A training changes the hero alone, and can be taken again. Weaker tiles come with more health.
  trainings:
    pockets:  {name: Deeper Pockets, symbol: scroll, add_tiles: 1, add_health: 40}
    sword:    {name: Duelling Lessons, symbol: sword, add_weights: {ATK+: 40}, add_health: 15}
    shield:   {name: Warding Lessons, symbol: shield, add_weights: {DEF+: 15}, add_health: 60}
    poison:   {name: Herb Lore, symbol: skull, add_weights: {POISON: 25}, add_health: 15}
    heal:     {name: Healing Hands, symbol: heart, add_weights: {HEAL: 15}, add_health: 65}
    fire:     {name: Fire Eating, symbol: flame, add_weights: {FIRE: 20}, add_health: 30}
    frost:    {name: Winter Studies, symbol: snowflake, add_weights: {FROST: 15}, add_health: 55}
    drain:    {name: Night School, symbol: fang, add_weights: {DRAIN: 25}, add_health: 30}
    storm:    {name: Weather Working, symbol: bolt, add_weights: {STORM: 35}, add_health: 15}
    wild:     {name: Wild Magic, symbol: star, add_weights: {WILD: 15}, add_health: 60}
