$schema
#
# A wizard who is dealt the words of your list. It works as it is.
#
#   wizard-duel play $id pip@novice
#       duels the computer. In the window, choose it under Free duel.
#   wizard-duel check
#       says which entries of the list can't be played.

mod:
  name: $name

wizards:
  $key:
    name: $name
    blurb: Has been practising.
    sprite: inkwell            # a bundled wizard's look, or your own PNG beside this file: me.png
    health: 100
    bank_size: $bank              # 5 to 12. A word that is longer than this is never dealt
    deal_from: $list
    traits:
      - name: Gold Star
        when: {in_list: $list}
        effects: {multiply: 2}

# One word a line, or with commas. In place of the words, a list may name a text file beside this one.
words:$language
  lists:
    $list: $words
