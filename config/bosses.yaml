# The Tower's bosses. Those of the acts spell from a bank, like any wizard. Each changes its rules at half health.
# docs/reference/ explains every key. Try one: wizard-duel play pip censor
# Their numbers are those of a free duel. In the Tower, each act scales them (campaign.yaml).
x-turn: &half {event: health_crossed, health_below: 50, phase: 1}

campaign:
  acts:
    grove:
      bosses:
        censor:
          name: The Censor
          blurb: Has read your work, and has a small cut to suggest.
          sprite: censor
          music: censor
          height: 1.3
          health: 220
          letter_weights: {NEUTRAL: 63, ATK+: 25, FROST: 12}
          ai: apprentice
          lines:
            entrance: [A promising draft., I am just going to take out one of the letters.]
            defeat: "Publish, then. See if I care."
            victory: Much tighter.
          traits:
            - {name: Redacted, when: {event: always, phase: 1}, effects: {forbid: E}}
            - name: Second Edition
              when: *half
              effects: {next_phase: true, say: "On reflection, E is compulsory. It always has been."}
            - {name: Not Approved, when: {event: enemy_word, phase: 2, lacks: E}, effects: {multiply: 0.25}}
            - {name: Approved, when: {event: enemy_word, phase: 2, holds: E}, per: held, effects: {damage_percent: 30}}
            - {name: Redacted Again, when: {event: always, phase: 2}, effects: {forbid: [S, T]}}
        cantor:
          name: The Cantor
          blurb: Never says what can be sung. Interrupt.
          sprite: cantor
          music: cantor
          height: 1.3
          health: 290
          letter_weights: {NEUTRAL: 64, ATK+: 30, STORM: 6}
          ai: adept
          lines:
            entrance: [Please be upstanding., There are ninety verses.]
            defeat: "Amen, I suppose."
            victory: And now the descant.
          traits:
            - {name: Endless Hymn, when: {event: always}, effects: {must_chant: true}}
            - {name: Crescendo, when: {event: chant_landed, phase: 1}, effects: {take: {strength: 3}}}
            - {name: Lost Breath, when: {event: chant_lost}, effects: {self_damage: 8}}
            - name: Key Change
              when: *half
              effects: {next_phase: true, say: "All together, now. I can't hear you."}
            - {name: No Talking, when: {event: enemy_word, phase: 2, chanted: false}, effects: {multiply: 0.5}}

    library:
      bosses:
        echo:
          name: The Echo
          blurb: Has no words of its own, and is fond of yours.
          sprite: echo
          music: echo
          height: 1.3
          health: 170
          bank_size: 7
          letter_weights: {NEUTRAL: 64, ATK+: 20, THIEF: 16}
          ai: apprentice
          lines:
            entrance: ["Who's there?", "...there?"]
            defeat: "...ow. ...ow. ...ow."
            victory: I couldn't have put it better.
          guards:
            - {name: Long Call, symbol: note, when: {chanted: true}, strength: 4}
            - {name: Hello, symbol: bell, when: {starts_with: [H, L, O]}}
            - {name: Again, symbol: spiral, when: {alliterates: true}, phases: [2]}
            - {name: Again Again, symbol: ring, when: {repeated_letter: true}, phases: [2]}
          traits:
            - {name: Your Own Words, when: {event: turn_start, phase: 1}, effects: {echo_percent: 100}}
            - name: Reverberation
              when: *half
              effects: {next_phase: true, say: Say that again. Go on. Again.}
            - name: Never Heard of It
              when: {event: enemy_word, phase: 2, at_most: {shared_letter: 2}}
              effects: {multiply: 0.25, damage: 12}
        sphinx:
          name: The Sphinx
          blurb: Does not stir for a wrong answer.
          sprite: sphinx
          music: sphinx
          height: 1.3
          health: 200
          letter_weights: {NEUTRAL: 48, ATK+: 40, FIRE: 12}
          ai: adept
          weak_to: animal
          lines:
            entrance: [Here is my riddle., "It walks, swims or flies, and it is not you. Name it."]
            defeat: Somebody told you.
            victory: The answer was "newt".
          guards:
            - {name: Think It Over, symbol: hourglass, when: {chanted: true}, strength: 4}
            - {name: The Riddle, symbol: fang, when: {in_list: animal}}
            - {name: Evening, symbol: moon, when: {min_length: 3, max_length: 3}, phases: [2]}
            - {name: Morning, symbol: sun, when: {min_length: 4, max_length: 4}, phases: [2]}
          traits:
            - {name: Unimpressed, when: {event: enemy_word, phase: 1, not: {in_list: animal}}, effects: {multiply: 0.5}}
            - name: Another Riddle
              when: *half
              effects: {next_phase: true, say: "Again. What goes on four letters, morning, noon and night?"}
            - {name: Four Legs, when: {event: enemy_word, phase: 2, min_length: 4, max_length: 4}, effects: {multiply: 2}}
            - {name: Too Many Legs, when: {event: enemy_word, phase: 2, min_length: 5}, effects: {multiply: 0.5}}

    summit:
      bosses:
        miser:
          name: The Vowel Miser
          blurb: Your consonants are free. The rest will cost you.
          sprite: miser
          music: miser
          height: 1.3
          health: 200
          letter_weights: {NEUTRAL: 45, ATK+: 35, THIEF: 12, DRAIN: 8}
          ai: adept
          lines:
            entrance: ["Would you like to buy a vowel?", It wasn't a question.]
            defeat: I O U.
            victory: Pleasure doing business.
          guards:
            - {name: Pay Later, symbol: hourglass, when: {chanted: true}, strength: 4}
            - {name: Strongbox, symbol: lock, when: {max_vowels: 1}}
            - {name: Small Change, symbol: coin, when: {lacks: [A, E]}, phases: [2]}
            - {name: You Owe U, symbol: scroll, when: {holds: U}, phases: [2]}
          traits:
            - {name: Vowel Tax, when: {event: enemy_word, phase: 1, min_vowels: 2}, per: vowel, effects: {damage: 4, rob: 1}}
            - name: Foreclosure
              when: *half
              effects: {next_phase: true, say: "That's it. I am calling in the loans."}
            - {name: Shortage, when: {event: enemy_word, phase: 2, min_vowels: 3}, effects: {multiply: 0.25}}
            - name: Bailiffs
              when: {event: turn_end, phase: 2}
              effects: {snatch: {whose: enemy, letters: [A, E, I, O, U]}, take: {strength: 2}}
        wyrm:
          name: The Lexiwyrm
          blurb: Feeds on long words, and breathes them back as fire.
          sprite: wyrm
          music: wyrm
          height: 1.35
          health: 190
          bank_size: 12
          letter_weights: {NEUTRAL: 46, ATK+: 28, FIRE: 14, STORM: 12}
          ai: adept
          lines:
            entrance: ["Ah, luncheon.", "Something polysyllabic, I hope."]
            defeat: Indigestible.
            victory: Scrumptious. Eleven letters.
          guards:
            - {name: Slow Roast, symbol: flame, when: {chanted: true}, strength: 4}
            - {name: Canape, symbol: drop, when: {max_length: 4}}
            - {name: Pudding, symbol: heart, when: {in_list: food}, phases: [2]}
            - {name: Mouthful, symbol: fang, when: {min_length: 7}, phases: [2]}
          traits:
            - {name: Long Fuse, when: {event: enemy_word, phase: 1, min_length: 6}, per: letter, effects: {damage: 4}}
            - name: Second Helping
              when: *half
              effects: {next_phase: true, say: "I couldn't manage another long one. Just a mint."}
            - {name: Petits Fours, when: {event: enemy_word, phase: 2, max_length: 5}, effects: {multiply: 0.5, heal: 7}}
            - {name: Heartburn, when: {event: turn_end, phase: 2}, effects: {burn: 2}}

  final_bosses:
    biographer:
      name: The Biographer
      blurb: Has been right behind you all the way, taking it down.
      sprite: biographer
      music: biographer
      height: 1.4
      health: 390
      teeth: 4
      lines:
        entrance: ["Don't mind me. I have been here since the first floor.", You do repeat yourself., I only need the ending.]
        defeat: I shall have to say that you surprised me.
        victory: A short life. It will make a nice pamphlet.
      guards:
        - {name: Long Silence, symbol: hourglass, when: {chanted: true}, strength: 4, phases: [1, 2]}
        - {name: Childhood, symbol: candle, when: {max_length: 4}}
        - {name: Plot Twist, symbol: spiral, when: {lacks: E}, phases: [2]}
        - {name: Long Life, symbol: book, when: {min_length: 7}, phases: [2]}
      traits:
        - {name: Your Usual Opening, when: {event: enemy_word, phase: 1, habit: opening}, effects: {multiply: 0.25}}
        - {name: Your Usual Length, when: {event: enemy_word, phase: 1, habit: length}, effects: {multiply: 0.5}}
        - name: Volume Two
          when: *half
          effects: {next_phase: true, say: "Volume two: the decline. Let us talk about that letter of yours."}
        - {name: Your Pet Letter, when: {event: enemy_word, phase: 2, habit: letter}, effects: {multiply: 0.5, damage: 12}}
        - {name: Last Pages, when: {event: turn_end}, per: turn, effects: {damage: 1}}
        - {name: Already Noted, when: {event: enemy_word, new_word: false}, effects: {multiply: 0}}
      pattern:
        - {damage: 36, quotes: true, words: [QUOTATION, VERBATIM, ANECDOTE, EXCERPT, HEARSAY, MEMOIRS]}
        - damage: 24
          effects: {give: {weakness: 2}, douse: 1}
          words: [FOOTNOTE, ALLEGEDLY, APPENDIX, CITATION, ERRATUM, DUBIOUS, GLOSSARY, ASTERISK]
        - damage: 68
          deadly: true
          quotes: true
          when: {phase: 1}
          words: [QUOTATION, VERBATIM, ANECDOTE, EXCERPT]
        - damage: 88
          deadly: true
          when: {phase: 2}
          words: [OBITUARY, EPILOGUE, EPITAPH, FAREWELL, POSTHUMOUS, LEGACY, EULOGY, DEMISE, LAMENT, FINIS, TRIBUTE]
