# Events that remember, branch and start a fight, a puzzle of three steps, and a dare.
campaign:
  dares:
    vowel_hunt:
      name: Vowel Hunt
      words: {starts_with: [A, E, I, O, U]}
      count: 2
      within_turns: 6
      prize: {gold: 30, pick: potion}

  relics:
    eggshell:
      name: Eggshell
      offered: false    # only the event gives it
      traits: [{when: {starts_with: E}, effects: {shield: 10}}]

  events:
    egg:
      name: An Egg
      when: {max_act: 2}
      text: [It is warm, and it is humming.]
      choices:
        - label: Carry it
          then: {remember: {egg: 1}}
        - label: Knock on it
          outcomes:
            - {says: It pays you to stop., gold: 20, weight: 2}
            - {says: It bites., health_percent: -5}
            - {says: Its mother arrives., page: mother}
        - label: Name its tune
          puzzle: anagram
          then: {gold: 10}
          harder: [{gold: 30}, {gold: 70}]
          otherwise: {gold: -5}
      pages:
        mother:
          text: [She would like a word.]
          choices:
            - label: Stand your ground
              fight: [kite]
              then: {says: She leaves you the nest., full_health: 20}
            - label: Apologise with money
              when: {min_gold: 10}
              price: 10

    hatchling:
      name: It Hatches
      follows: egg
      when: {min_act: 2, at_least: {egg: 1}}
      text: [It thinks that you are its mother.]
      choices:
        - label: Accept its present
          then: {pick: rare_relic, remember: {egg: -1}}
        - label: Keep the shell
          then: {named_relic: eggshell, slot: true}
        - label: Let it peck at your things
          then: {pick: upgrade}
