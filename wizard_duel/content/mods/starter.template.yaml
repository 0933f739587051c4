$schema
#
# A wizard of your own. It works as it is: change something, save, and try it.
#
#   wizard-duel play $id pip
#       duels with it. The window's Workshop shows each change as you save.
#   wizard-duel check
#       finds mistakes, and says on which line.
#   wizard-duel tune $id
#       finds the health that makes it a fair match for the others.
#
# Whatever follows a # is a note, which the game ignores. Indent with spaces, never tabs, and keep
# a space after each colon. docs/reference/ lists every key.

wizards:
  $key:
    name: $name
    blurb: New to the tower, and keen to make an impression.
    sprite: morwen             # a bundled wizard's look, or your own PNG beside this file: me.png
    health: 105                # most wizards have 100 to 115
    bank_size: 10              # how many tiles it holds, 5 to 12
    ai: adept                  # who plays it when you don't: novice, apprentice, adept, master, archmage

    # The odds of each letter type on a new tile. The game's own types are
    # NEUTRAL, ATK+, DEF+, POISON, HEAL, FIRE, FROST, DRAIN, THIEF, STORM and WILD.
    letter_weights:
      NEUTRAL: 70
      ATK+: 10
      $type: 20                  # your own type, which is made below

    # A trait is the wizard's own rule: when a word fits, the effects apply.
    traits:
      - name: Sting in the Tail
        when:                  # also try min_length: 6, starts_with: S, lacks: E or doubled_letter: true
          ends_with: [T, K]
        effects:
          damage_percent: 30

letter_types:
  $type:
    color: "#d05ce3"           # keep the quotes, or the # starts a note
    symbol: moon               # also try eye, leaf, crown, gem, potion or spiral
    effects:                   # what each such tile in a word does
      damage: 2                # also try shield, heal, burn, freeze, steal or storm
      poison: 1
