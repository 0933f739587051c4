# The roster. Change a number, save, and it shows on the next launch, or at once in the Workshop.
# To keep your changes apart from the game's, run `wizard-duel new ID` and edit the mod that it writes.
# `wizard-duel check` finds mistakes, and docs/reference/duels.md lists every key. Indent with spaces, not tabs.

wizards:
  aldric:                      # the id, as typed in `wizard-duel play aldric pip`
    name: Aldric the Verbose
    blurb: Has never used a short word where a long one would do.
    ending: Aldric takes over his own biography. It is at forty volumes, and he has nearly been born.
    sprite: aldric             # a bundled sprite's name, or a PNG beside this file
    health: 93                 # the only key that a wizard must have
    bank_size: 12              # 5 to 12 tiles
    refill: words              # new letters come from random common words, or from a `bag`
    letter_weights:            # the odds of each type on a new tile; they need not sum to 100
      NEUTRAL: 80
      ATK+: 10
      DEF+: 10                 # keep DEF+ and HEAL to about a quarter together, or duels drag
    traits:                    # when a condition holds, apply effects
      - name: Grandiloquence
        when: {longer: true}
        effects: {power: 4}
    ai: adept                  # who plays it when a command names no AI

  pip:
    name: Pip Quickwick
    blurb: A small apprentice who keeps it brief.
    ending: Pip reads the last page, crosses it out, and writes NO. It is much admired for its pace.
    sprite: pip
    health: 117
    bank_size: 9
    letter_weights: {NEUTRAL: 60, ATK+: 34, HEAL: 6}
    traits:
      - name: Short and Sharp
        when: {max_length: 4}
        effects: {damage_percent: 40}

  cinder:
    name: Cinder Ashgrove
    blurb: Believes that every argument is won by its opening.
    ending: Cinder reads the opening line, and does not care for it. The glow is visible from three counties.
    sprite: cinder
    health: 102
    letter_weights: {NEUTRAL: 64, FIRE: 20, ATK+: 16}
    traits:
      - name: Kindling
        when: {starts_with: [B, C, F]}
        effects: {damage_percent: 40, burn: 1}

  morwen:
    name: Old Morwen
    blurb: Stews her vowels slowly, and serves them green.
    ending: Morwen takes the manuscript home and simmers it. She says that it wanted salt, and outlives everyone.
    sprite: morwen
    health: 100
    letter_weights: {NEUTRAL: 68, POISON: 20, HEAL: 12}
    traits:
      - name: Vowel Broth
        when: {min_vowels: 3}
        effects: {poison: 3}

  isolde:
    name: Queen Isolde
    blurb: Has banished the commonest letter from her court.
    ending: Isolde has her story put right. It now runs on for a thousand years, without a particular symbol in it.
    sprite: isolde
    health: 108
    letter_weights: {NEUTRAL: 64, FROST: 18, DEF+: 12, ATK+: 6}
    traits:
      - name: Cold Shoulder
        when: {lacks: E, min_length: 4}
        effects: {damage_percent: 40}

  vesper:
    name: Count Vesper
    blurb: Insists on the last word, and on its last letter.
    ending: Vesper has the last word. He keeps it in the cellar, in a box of earth, and looks in on it at dusk.
    sprite: vesper
    health: 107
    letter_weights: {NEUTRAL: 68, DRAIN: 18, ATK+: 14}
    traits:
      - name: Last Rites
        when: {ends_with: [D, R, Y]}
        effects: {damage_percent: 25, drain_percent: 25}

  rook:
    name: Rook Silverbeak
    blurb: If a letter shines, it is already his.
    ending: Rook leaves the book, and takes the mirror. He has not been seen since, except by himself.
    sprite: rook
    health: 117
    bank_size: 11
    refill: bag
    letter_weights: {NEUTRAL: 66, THIEF: 18, ATK+: 16}
    traits:
      - name: Shiny Things
        when: {holds: [B, G, J, K, P, Q, V, X, Z]}
        per: held
        effects: {power: 6}

  zahir:
    name: Zahir of the Gale
    blurb: One word blows into the next, and he never stops for breath.
    ending: Zahir opens a window. His last chapter is now spread over four oceans, and he means to visit all of it.
    sprite: zahir
    health: 108
    letter_weights: {NEUTRAL: 62, STORM: 20, DEF+: 10, ATK+: 8}
    traits:
      - name: Chain Lightning
        when: {chain: true}
        effects: {damage_percent: 50, storm: 5}

  bramble:
    name: Mother Bramble
    blurb: Plants a root word and waits for it to grow.
    ending: Bramble digs her biography in round the roses. They come up well, and a little indiscreet.
    sprite: bramble
    health: 103
    bank_size: 11
    letter_weights: {NEUTRAL: 70, HEAL: 16, POISON: 10, ATK+: 4}
    traits:
      - name: New Growth
        when: {ends_with: [ED, ER, ING, EST]}
        effects: {damage_percent: 30, heal: 3}

  basalt:
    name: Basalt
    blurb: Speaks in grunts. Finds vowels soft.
    ending: Basalt is offered a fresh ending, in any words that he likes. He thinks for a year, and says HMPH.
    sprite: basalt
    health: 104
    letter_weights: {NEUTRAL: 66, DEF+: 20, ATK+: 14}
    traits:
      - name: Hard Words
        when: {max_vowels: 1, min_length: 4}
        effects: {power: 4}

  jinx:
    name: Jinx
    blurb: Sees double, spells double, means trouble.
    ending: Jinx finds that there are two copies, with different endings. She has both.
    sprite: jinx
    health: 120
    letter_weights: {NEUTRAL: 56, WILD: 20, ATK+: 12, THIEF: 6, FIRE: 6}
    traits:
      - name: Double Trouble
        when: {doubled_letter: true}
        effects: {damage_percent: 100}

  inkwell:
    name: Professor Inkwell
    blurb: Eight arms, eight red pens. Do go on with your little chant.
    ending: Inkwell marks the manuscript four out of ten. The Biographer is to see him afterwards.
    sprite: inkwell
    health: 97
    letter_weights: {NEUTRAL: 66, ATK+: 12, DEF+: 10, POISON: 6, FROST: 6}
    traits:
      - name: Red Ink
        when: {event: cast}
        per: knocked_out
        effects: {damage_percent: 20}
      - name: Clean Copy
        when: {repeated_letter: false, min_length: 5}
        effects: {power: 3}
