campaign:
  acts:
    grove:
      bosses:
        censor:
          name: The Censor
          blurb: Has read your work, and has a small cut to suggest.
          sprite: censor
          health: 250
          letter_weights: {NEUTRAL: 63, ATK+: 25, FROST: 12}
          ai: apprentice
          traits:
            - {name: Redacted, when: {event: always}, effects: {forbid: E}}
        cantor:
          name: The Cantor
          blurb: Never says what can be sung. Interrupt.
          sprite: cantor
          health: 255
          letter_weights: {NEUTRAL: 64, ATK+: 30, STORM: 6}
          ai: adept
          traits:
            - {name: Endless Hymn, when: {event: always}, effects: {must_chant: true}}
            - {name: Lost Breath, when: {event: chant_lost}, effects: {self_damage: 4}}
    library:
      bosses:
        echo:
          name: The Echo
          blurb: Has no words of its own, and is fond of yours.
          sprite: echo
          health: 400
          bank_size: 7
          letter_weights: {NEUTRAL: 64, ATK+: 20, THIEF: 16}
          ai: apprentice
          traits:
            - {name: Your Own Words, when: {event: turn_start}, effects: {echo_percent: 100}}
        sphinx:
          name: The Sphinx
          blurb: Does not stir for a short answer.
          sprite: sphinx
          health: 280
          letter_weights: {NEUTRAL: 48, ATK+: 40, FIRE: 12}
          ai: adept
          traits:
            - {name: Unimpressed, when: {event: enemy_word, max_length: 4}, effects: {damage_percent: -60}}
    summit:
      bosses:
        miser:
          name: The Vowel Miser
          blurb: Your consonants are free. The rest will cost you.
          sprite: miser
          health: 580
          letter_weights: {NEUTRAL: 45, ATK+: 35, THIEF: 12, DRAIN: 8}
          ai: adept
          traits:
            - {name: Vowel Tax, when: {event: enemy_word, min_vowels: 2}, per: vowel, effects: {damage: 3}}
        wyrm:
          name: The Lexiwyrm
          blurb: Feeds on long words, and breathes them back as fire.
          sprite: wyrm
          health: 490
          bank_size: 12
          letter_weights: {NEUTRAL: 46, ATK+: 28, FIRE: 14, STORM: 12}
          ai: adept
          traits:
            - {name: Long Fuse, when: {event: enemy_word, min_length: 6}, per: letter, effects: {damage: 2}}
