# The guided first climb for Spanish words. assets/duels/first_climb.yaml explains the keys.
# Only the words, the letters and the texts that name them differ from that file, which a test checks.
welcome: >-
  Your first climb is guided. Each of the first twelve floors shows you one new thing, and lets you
  try it. After that, the Tower is the same as everyone's.
hero: pip
foe_health_percent: {easy: 100, normal: 135, hard: 170}

floors:
  cast:
    on_the_map: {text: "This is your road up the Tower. Choose the first stop to begin."}
    stops:
      - foe: inkwell
        prize: gold
        tip: {text: "Every win pays gold, and gives back part of the health that you have lost."}
    foe:
      health: 40
      ai: {vocabulary: basic, max_word_length: 3, words_considered: 3, strategy: longest, chant_chance: 0}
    steps:
      - title: Spell a word
        text: Type a word from the letters below, or pick its tiles. Then press Cast to throw it at him. Try SOL.
        teaches: [cast]
        word: SOL
        focus: cast
        bank: TMASOCPEL
        needs: cast
        refusal: Spell a word, such as SOL, and cast it.
      - title: Long words hit harder
        text: >-
          A word's power is the numbers on its tiles, plus a bonus if it is long. He loses that much health.
          PLANTA has 9 on its tiles and 3 for its length: 12.
        teaches: [power]
        word: PLANTA
        focus: bank
        bank: TANLAPOSR
        needs: cast
        refusal: Spell a word, such as PLANTA, and cast it.
      - title: Your own words
        text: His words cost you health in the same way. Bring his to 0 to win. If you are stuck, press Hint.

  threat:
    on_the_map:
      text: A monster is next. A monster always shows its threat, the word that it is about to hit you with.
      teaches: [threat]
    stops:
      - foe: wolf
        prize: gold
        tip: {text: "Each shatter pays a little more gold."}
    foe:
      health: 45
      pattern:
        - {damage: 8, words: [GUAU]}
        - {damage: 16, words: [COLMILLO]}
        - {damage: 8, words: [FAUCES, MORDER, FEROZ, GARRA, ACECHO, ROER]}
    steps:
      - title: Shatter the threat
        text: >-
          GUAU will hit you after your turn. Your letters knock the same letters out of it.
          Knock out half and it shatters, and does nothing. Cast AGUA.
        teaches: [knock_out, shatter]
        word: AGUA
        focus: enemy_chant
        bank: LEUATAGSD
        needs: shatter
        refusal: That would let GUAU hit you. Use two of its letters, as AGUA does.
      - title: Every letter helps
        text: >-
          You can't shatter this one, but each letter that you knock out makes it hurt less.
          Spell ROCA, watch its 16 fall to 12, and cast.
        word: ROCA
        focus: enemy_chant
        bank: TEARBOSCD
        needs: strike
        refusal: That would knock nothing out. Use C or O, as ROCA does.
      - title: Your own words
        text: Look at the threat before you spell. Any tile that would knock one of its letters out is lit.

  chant:
    on_the_map:
      text: The next prize is a relic. That is a treasure that makes some of your words stronger, all the way up.
      teaches: [relic]
    stops:
      - foe: squirrel
        prize: relic
        relics: [dagger, lipogram, mask]
        tip: {text: "Each relic likes a kind of word. Take the one whose words you find most easily."}
    foe:
      health: 55
      pattern:
        - {damage: 4, words: [NUEZ]}
        - {damage: 10, words: [BELLOTA, ROBAR, HURTAR, BOTIN, CASTAÑA, PIÑA]}
    steps:
      - title: Slow, but strong
        text: >-
          A chant waits one turn, then its damage is multiplied: ×2.5. It knocks no letters out, so
          chant when the threat is small. Spell RANA, and press Chant.
        teaches: [chant, multiplier]
        word: RANA
        focus: chant
        bank: NAFARIMOB
        needs: chant
        refusal: Try the new move. Spell a word, such as RANA, and chant it.
      - title: Cast or chant?
        text: Your chant has landed, and it is still your turn. Cast to stop a big threat. Chant to hit hard. A threat is a monster's chant.

  relic:
    on_the_map:
      text: The next prize is a potion. You keep it until you need it, and can use it once.
      teaches: [potion]
    stops:
      - foe: hedgehog
        prize: potion
        potions: [tonic, thunder, soup]
        tip: {text: "You can carry three potions, and use them in any fight."}
    foe:
      health: 80
      pattern:
        - {damage: 8, words: [SUEÑO]}
        - {damage: 3, words: [BOLA]}
        - {damage: 12, words: [PINCHAZO, AGUJA, PUAS, ESPINA, ERIZAR]}
    steps:
      - title: Use your relic
        text: >-
          Spell OLLA, and see your relic add to it. Pip now has his own rule too: a word of 3 or 4 letters
          does 40% more damage. Cast it, and watch the numbers grow.
        teaches: [own_rule]
        word: OLLA
        focus: cast
        bank: LOQJXALZT
        needs: relic
        refusal: Cast a word that your relic likes, such as OLLA.
      - title: Bad tiles?
        text: >-
          You can swap tiles for new ones, but it takes your turn. Pick Q, X and Z, and press Swap.
        teaches: [swap]
        word: QXZ
        focus: bank
        bank: QAXTZOVJN
        needs: swap
        refusal: Try the new move. Pick the tiles that you don't want, and swap them.
      - title: Your own words
        text: Point at your relic to read which words it likes. The ? button explains anything on the screen, and what a word means.

  spark:
    on_the_map: {text: "Your health carries over from floor to floor, so every shatter counts."}
    stops:
      - {foe: snail, prize: gold, tip: {text: "Words of 7 letters or more pay a little extra gold."}}
    foe:
      health: 100
      pattern:
        - {damage: 4, words: [LENTITUD]}
        - {damage: 24, words: [GALOPE]}
        - {damage: 12, words: [ARRASTRE, DEMORA, PASEO, REPTAR, TORNEO]}
    steps:
      - title: Earn a spark
        text: >-
          A cast of 5 letters or more earns a spark, and so does a shatter, unless it spends one. You can hold two.
          Cast NUBES to earn one.
        teaches: [spark]
        word: NUBES
        focus: cast
        bank: SEBIUTONR
        needs: earn_spark
        refusal: That would earn no spark. Cast a longer word, such as NUBES.
      - title: Spend it
        text: >-
          A spark knocks out one more letter. You need three to shatter GALOPE, and hold only A and L.
          Cast LUNA, and your spark does the rest.
        word: LUNA
        focus: enemy_chant
        bank: SNITAMUDL
        sparks: 1
        needs: spend_spark
        refusal: That would not shatter GALOPE. Use both A and L, as LUNA does.
      - title: Your own words
        text: If you have a potion, press it whenever you like. You still play a word that turn.

  spend:
    on_the_map: {text: "Now you choose. Spend your gold in the shop, or meet someone on the stairs."}
    stops:
      - kind: shop
        relics: [scroll, hymnal, fork]
        potions: [tonic, thunder, fizz]
        tip: &shop_tip {text: "The price is under each card. Buy what you like, then leave."}
      - kind: event
        event: marking
        tip: {text: "Each choice says exactly what it gives and what it costs."}

  teeth:
    on_the_map: {text: "Both roads teach the same thing. Choose by the prize."}
    stops:
      - {foe: wolf, prize: gold}
      - {foe: squirrel, prize: potion, potions: [tonic, thunder, hiccups]}
    foe:
      health: 110
      teeth: 3
      pattern:
        - {damage: 4, words: [RISA]}
        - {damage: 16, words: [MORDER, TRAGAR, ROER, BOCADO, COMER, MASCAR]}
    steps:
      - title: Mind the teeth
        text: >-
          This monster's own tiles are its teeth. They bite the same letters out of your chants, but never
          out of a cast. LOBO has no A, E or S: chant it.
        teaches: [teeth]
        word: LOBO
        focus: enemy_bank
        bank: OEBLATPOS
        enemy_bank: ESA
        needs: safe_chant
        refusal: Chant a word with no A, E or S in it, such as LOBO.
      - title: Your own words
        text: Look at the teeth before each chant. If they bite out half of it, it shatters.

  tiles:
    on_the_map: {text: "Relics work together, so each one makes the others worth more."}
    stops:
      - {foe: hedgehog, prize: relic, relics: [heckler, whetstone, blood_ink]}
    foe:
      health: 120
      teeth: 2
      pattern:
        - {damage: 8, words: [ENFADO]}
        - {damage: 20, words: [ALFILER, AGUJA, PUAS, PUNZADA, ESPINA]}
    steps:
      - title: Coloured tiles
        text: >-
          Coloured tiles do more. Each red SWORD tile adds 25% damage. Each pink HEAL tile heals you by a
          quarter of the word's power. BARCO uses both kinds.
        teaches: ["type:ATK+", "type:HEAL"]
        word: BARCO
        focus: bank
        bank: CORSBIMNA
        types: {B: ATK+, C: ATK+, O: HEAL}
        needs: typed_tile
        refusal: Use a coloured tile, as BARCO does.
      - title: Your own words
        text: From now on, some of your new tiles are coloured. Point at one to read what it does.

  theme:
    on_the_map:
      text: A theme is a family of words, such as animals. A monster with a weak spot takes double damage from one theme.
      teaches: [theme, weak_spot]
    stops:
      - foe: moth
        prize: relic
        relics: [lantern, ladle, watering_can]
        tip: {text: "Words of any theme pay a little more gold."}
    foe:
      health: 150
      teeth: 2
      weak_to: light
      pattern:
        - {damage: 6, words: [BATIR]}
        - {damage: 22, words: [ALETEO, CHOQUE, VUELO, PELUSA, ALERGIA]}
    steps:
      - title: Find the weak spot
        text: This moth is hurt twice as much by words about light. FARO is one. A small badge under your word shows its theme.
        word: FARO
        focus: cast
        bank: FURSALNOE
        needs: weak_spot
        refusal: That word is not about light. Try FARO or SOL.
      - title: Your own words
        text: More words about light will come to your tiles in this fight. Keep an eye out for them.

  curse:
    on_the_map: {text: "Something smells. It is the last new thing before the top of the wood."}
    stops:
      - {foe: mould, prize: relic, relics: [nib, ladder, tinderbox]}
    foe:
      health: 150
      teeth: 2
      pattern:
        - {damage: 8, words: [TUFO]}
        - {damage: 20, words: [BROTE, CRECER, LEVADURA, SETAS, HONGOS]}
        - damage: 10
          effects: {curse: {name: rot, whose: enemy}}
          words: [ESPORA, PLAGA, PUDRIR, MOHOSO, RANCIO]
    steps:
      - title: Lift the curse
        text: >-
          A curse spoils a tile. Your J has Rot: it would cost you 2 health each turn, and spread.
          Spell with it to be rid of it. Try CAJA.
        teaches: [curse, "curse:rot"]
        word: CAJA
        focus: bank
        bank: ESACJTOAL
        curses: {J: rot}
        needs: cursed_tile
        refusal: That would leave the Rot. Use the J, as CAJA does.
      - title: Your own words
        text: There are other curses higher up. Point at a cursed tile to read its cure.

  camp:
    on_the_map: {text: "One last stop before the big fight. Rest to get health back, or spend your gold."}
    stops:
      - {kind: rest}
      - kind: shop
        relics: [scroll, hymnal, fork, blocks]
        potions: [tonic, thunder]
        tip: *shop_tip

  boss:
    on_the_map:
      text: A boss waits at the top. It is strong, and at half of its health it starts a new phase, with new rules.
      teaches: [boss, phase]
    stops:
      - {kind: boss, foe: censor, prize: relic}
    steps:
      - title: The Censor
        text: >-
          He has sealed E, so you can't spell with it. He casts and chants as you do, so each of you can
          shatter the other's chants. A hit stops at the red mark on his health.
        teaches: [sealed]

events:
  marking:
    name: A Pile of Marking
    sprite: inkwell
    acts: [grove]
    text:
      - Professor Inkwell has got here first, by the staff stairs. He has forty essays to mark, and a pot of tea.
    choices:
      - label: Help him mark
        then: {says: It takes all night. He pays by the mistake., gold: 45, health_percent: -10}
      - label: Drink his tea
        then: {says: It is strong enough to stand on. You feel you could too., full_health: 20}
