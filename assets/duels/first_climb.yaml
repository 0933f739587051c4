# The guided first climb: one lesson for each floor of the first act. campaign/first_climb/script.py and
# campaign/lesson_steps.py explain the keys. `teaches` has the ids of the terms that a text explains, two at most.
# Until a term is taught, the rule or button that it names is left out.
# The stops of one floor differ in `kind` or `prize`. Saved runs name the floors' ids, so keep them.
# Another language of words has its own copy, with its own words and letters, in languages/CODE/duels/.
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
        text: Type a word from the letters below, or pick its tiles. Then press Cast to throw it at him. Try CAT.
        teaches: [cast]
        word: CAT
        focus: cast
        bank: TMAHOCPIL
        needs: cast
        refusal: Spell a word, such as CAT, and cast it.
      - title: Long words hit harder
        text: >-
          A word's power is the numbers on its tiles, plus a bonus if it is long. He loses that much health.
          PLANET has 9 on its tiles and 3 for its length: 12.
        teaches: [power]
        word: PLANET
        focus: bank
        bank: TENLAPOSR
        needs: cast
        refusal: Spell a word, such as PLANET, and cast it.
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
        - {damage: 8, words: [HOWL]}
        - {damage: 16, words: [GROWLING]}
        - {damage: 8, words: [GNASH, CHOMP, SNARL, BITE, PROWL, SNAP]}
    steps:
      - title: Shatter the threat
        text: >-
          HOWL will hit you after your turn. Your letters knock the same letters out of it.
          Knock out half and it shatters, and does nothing. Cast OWL.
        teaches: [knock_out, shatter]
        word: OWL
        focus: enemy_chant
        bank: LEWATOGPN
        needs: shatter
        refusal: That would let HOWL hit you. Use two of its letters, as OWL does.
      - title: Every letter helps
        text: >-
          You can't shatter this one, but each letter that you knock out makes it hurt less.
          Spell ROAD, watch its 16 fall to 12, and cast.
        word: ROAD
        focus: enemy_chant
        bank: TEARBOSMD
        needs: strike
        refusal: That would knock nothing out. Use R or O, as ROAD does.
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
        - {damage: 4, words: [NUTS]}
        - {damage: 10, words: [ACORN, SWIPE, SNATCH, POCKET, WALNUT, PINCH]}
    steps:
      - title: Slow, but strong
        text: >-
          A chant waits one turn, then its damage is multiplied: ×2.5. It knocks no letters out, so
          chant when the threat is small. Spell FROG, and press Chant.
        teaches: [chant, multiplier]
        word: FROG
        focus: chant
        bank: GOFARIMED
        needs: chant
        refusal: Try the new move. Spell a word, such as FROG, and chant it.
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
        - {damage: 8, words: [DOZE]}
        - {damage: 3, words: [CURL]}
        - {damage: 12, words: [PRICKLE, NEEDLE, SPIKY, QUILLS, THORNY]}
    steps:
      - title: Use your relic
        text: >-
          Spell WOOD, and see your relic add to it. Pip now has his own rule too: a word of 3 or 4 letters
          does 40% more damage. Cast it, and watch the numbers grow.
        teaches: [own_rule]
        word: WOOD
        focus: cast
        bank: DOQWXOLZT
        needs: relic
        refusal: Cast a word that your relic likes, such as WOOD.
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
        - {damage: 4, words: [TRUNDLE]}
        - {damage: 24, words: [CHARGE]}
        - {damage: 12, words: [PLODDING, DAWDLE, CRAWL, SLITHER, GALLOP]}
    steps:
      - title: Earn a spark
        text: >-
          A cast of 5 letters or more earns a spark, and so does a shatter, unless it spends one. You can hold two.
          Cast HOUSE to earn one.
        teaches: [spark]
        word: HOUSE
        focus: cast
        bank: SEHIUTONR
        needs: earn_spark
        refusal: That would earn no spark. Cast a longer word, such as HOUSE.
      - title: Spend it
        text: >-
          A spark knocks out one more letter. You need three to shatter CHARGE, and hold only A and R.
          Cast STAR, and your spark does the rest.
        word: STAR
        focus: enemy_chant
        bank: SNOTAMPIR
        sparks: 1
        needs: spend_spark
        refusal: That would not shatter CHARGE. Use both A and R, as STAR does.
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
        - {damage: 4, words: [GRIN]}
        - {damage: 16, words: [GNASH, CHOMP, GOBBLE, NIBBLE, MUNCH, CRUNCH]}
    steps:
      - title: Mind the teeth
        text: >-
          This monster's own tiles are its teeth. They bite the same letters out of your chants, but never
          out of a cast. PLUM has no E, A or T: chant it.
        teaches: [teeth]
        word: PLUM
        focus: enemy_bank
        bank: MEULATPOS
        enemy_bank: EAT
        needs: safe_chant
        refusal: Chant a word with no E, A or T in it, such as PLUM.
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
        - {damage: 8, words: [HUFF]}
        - {damage: 20, words: [BRISTLE, NEEDLE, SPIKY, SKEWER, THORNY]}
    steps:
      - title: Coloured tiles
        text: >-
          Coloured tiles do more. Each red SWORD tile adds 25% damage. Each pink HEAL tile heals you by a
          quarter of the word's power. BREAD uses both kinds.
        teaches: ["type:ATK+", "type:HEAL"]
        word: BREAD
        focus: bank
        bank: DORSBIETA
        types: {B: ATK+, D: ATK+, E: HEAL}
        needs: typed_tile
        refusal: Use a coloured tile, as BREAD does.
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
        - {damage: 6, words: [FLAP]}
        - {damage: 22, words: [FLUTTER, BUMBLE, SWOOP, POWDER, SNEEZE]}
    steps:
      - title: Find the weak spot
        text: This moth is hurt twice as much by words about light. LAMP is one. A small badge under your word shows its theme.
        word: LAMP
        focus: cast
        bank: MUPSALNOE
        needs: weak_spot
        refusal: That word is not about light. Try LAMP or SUN.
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
        - {damage: 8, words: [OOZE]}
        - {damage: 20, words: [BLOOM, SPROUT, MUSHROOM, THRIVE, FUNGUS]}
        - damage: 10
          effects: {curse: {name: rot, whose: enemy}}
          words: [MILDEW, BLIGHT, FESTER, MOULDY, RANCID]
    steps:
      - title: Lift the curse
        text: >-
          A curse spoils a tile. Your K has Rot: it would cost you 2 health each turn, and spread.
          Spell with it to be rid of it. Try CAKE.
        teaches: [curse, "curse:rot"]
        word: CAKE
        focus: bank
        bank: ESACKTOIL
        curses: {K: rot}
        needs: cursed_tile
        refusal: That would leave the Rot. Use the K, as CAKE does.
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
