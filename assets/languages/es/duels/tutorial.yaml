# The tutorial's lessons for Spanish words. assets/duels/tutorial.yaml has the set-up, and explains the keys.
lessons:
  - title: Spell and cast
    text: Type a word or pick its tiles, then cast it. Longer words and rarer letters hit harder. Try MAGIA.
    word: MAGIA
    focus: cast
    bank: GAMLIAUT
    enemy_bank: TOGDLIBAE
    needs: cast
    refusal: One thing at a time. Spell a word, such as MAGIA, and cast it.
    reply: {action: cast, word: GOTA}

  - title: Tiles with powers
    text: >-
      Marked tiles add an effect. A sword adds damage, and a shield guards you.
      ESCUDO uses all three of yours: watch the preview as you spell it.
    word: ESCUDO
    focus: bank
    bank: DUESCOIR
    types: {C: ATK+, U: ATK+, D: DEF+}
    enemy_bank: TORNADOEL
    needs: cast
    refusal: Try the marked tiles first. Spell a word, such as ESCUDO, and cast it.
    reply: {action: chant, word: TORNADO}

  - title: Shatter his chant
    text: >-
      His chant lands next turn, for ×2.5 damage. Each letter you cast knocks out
      its match, and losing half shatters it. Cast NOTA.
    word: NOTA
    focus: enemy_chant
    bank: SNOMRLTA
    enemy_bank: LOSIMRONE
    needs: shatter
    refusal: That would leave the chant standing. Cast a word with N, O, T and A in it, such as NOTA.
    reply: {action: chant, word: REMOLINOS}

  - title: Wear it down
    text: >-
      You can't shatter this one, but every letter that you knock out takes its share of
      the damage with it. Cast PIRATA, and watch his number fall.
    word: PIRATA
    focus: enemy_chant
    bank: TCAITRPA
    enemy_bank: VLADEVNAI
    needs: strike
    refusal: That would leave the chant whole. Cast a word with I or R in it, such as PIRATA.
    reply: {action: chant, word: VENDAVAL}

  - title: Spend your sparks
    text: >-
      A cast of five letters or more earns a spark, and so does a shatter. Each spark knocks
      out one more letter. Cast COMETA: it is two short, and you hold two.
    word: COMETA
    focus: enemy_chant
    bank: COTAUIEM
    sparks: 2
    needs: shatter
    refusal: Knock out its E and one A, and your sparks do the rest. Cast COMETA.
    reply: {action: swap}

  - title: Chant your own
    text: >-
      Your turn to chant. Every bank is in view, so choose letters that he does not hold.
      He has no sparks, and nothing of LLAMAS: chant it.
    word: LLAMAS
    focus: chant
    bank: SALMRLAN
    enemy_bank: TIGOBDREN
    needs: chant
    refusal: Casting is safe, but a chant hits far harder. Spell a word, such as LLAMAS, and chant it.
    reply: {action: cast, word: TIRO}

  - title: Finish the duel
    text: >-
      That is the whole game: cast, chant and shatter. If your tiles are poor, you can spend
      a turn to swap them. Now finish him off.
