# The Tower's events. docs/reference/tower.md explains every key. A card says exactly what its choice gives and risks,
# so `says` is only for the joke. A choice with a `puzzle` poses a fresh one of that kind, and with `harder`
# the player may push on to two more. Late in a run the row is full, so the best prizes are upgrades and rare relics.
campaign:
  events:
    # With a puzzle
    typesetter:
      name: The Dropped Tray
      symbol: hand
      text:
        - A typesetter is on his knees among some spilt letters.
        - '"It was the last word of a very long book," he says. "I never read it."'
      choices:
        - label: Put it back together
          puzzle: anagram
          then:
            says: '"Well, it is a word," he says, and tips you.'
            gold: 20
          harder:
            - says: '"So that''s who did it," he says, and sets a little type for you.'
              pick: engraving
            - says: It was a better ending than the author's. He opens the good drawer.
              pick: upgrade
              gold: 30
          otherwise:
            says: He prints your guess. You pay for the erratum slip.
            gold: -15
        - label: Pocket a letter and go
          then:
            says: The book is now thought to be experimental.
            engravings: 1

    ladder:
      name: The Missing Rung
      symbol: anchor
      text:
        - Something glints on a high shelf. The ladder is made of words, and the middle one has been borrowed.
      choices:
        - label: Mend it and climb
          puzzle: ladder
          then:
            says: You reach the first shelf, where the change ends up.
            gold: 20
          harder:
            - says: It holds. You try not to think about what it is made of.
              pick: relic
            - says: The top shelf. Nobody has been here since the ladder was a tree.
              pick: rare_relic
              gold: 25
          otherwise:
            says: You have a few words ready by the time you land.
            health_percent: -12
        - label: Shake the shelf
          then:
            says: Some coins come down. So does a bust of someone.
            gold: 30
            health_percent: -5

    bailiff:
      name: The Bailiffs Have Been
      symbol: lock
      text:
        - An old word sits on its doorstep. It fell behind with the Miser, and they came for its vowels.
        - '"Hlp," it says.'
      choices:
        - label: Work out who it was
          puzzle: vowels
          then:
            says: '"Thnks," it says, and turns out its pockets.'
            gold: 20
            remember: {word_helped: 1}
          harder:
            - says: It weeps at the sound of its own name, and shows you the loose floorboard.
              gold: 40
              remember: {word_helped: 1}
            - says: It had a middle name too. It had forgotten.
              gold: 75
              remember: {word_helped: 1}
          otherwise:
            says: '"Nvr mnd," it says.'
        - label: Pay off its debt
          price: 30
          then:
            says: It gives you the one thing that the bailiffs thought was a paperweight.
            pick: relic
            remember: {word_helped: 1}

    spy:
      name: A Man Behind a Newspaper
      symbol: eye
      text:
        - '"The geese are early this year," he says, and slides an envelope along the bench.'
        - You had only sat down to see to your shoe.
      choices:
        - label: Decode it
          puzzle: cipher
          then:
            says: It says "BUY MILK". You are given expenses.
            gold: 20
          harder:
            - says: You are now a colonel. It comes with equipment.
              pick: relic
            - says: You turn out to have been in charge all along.
              pick: rare_relic
              gold: 25
          otherwise:
            says: He does something brief with an umbrella.
            health_percent: -12
        - label: Sell it to the next bench
          then:
            says: The man on the next bench is also behind a newspaper. They are brothers.
            gold: 25

    stowaway:
      name: Customs
      symbol: key
      text:
        - Two words are trying to cross the landing, walking very close together.
        - '"They are smuggling something," says the officer. "I can hear it breathing."'
      choices:
        - label: Search them
          puzzle: hidden
          then:
            says: It is only a small one. You get the finder's fee.
            gold: 15
          harder:
            - says: The officer lets you have your pick of last week's seizures.
              pick: potion
              gold: 20
            - says: It was travelling backwards, on a false passport. There is a medal.
              pick: upgrade
              gold: 30
          otherwise:
            says: They stroll off. One of them hiccups.
        - label: Distract the officer
          then:
            says: They tip well. The officer's elbow is an accident.
            gold: 35
            health_percent: -6

    fairground:
      name: A Few Letters a Go
      symbol: target
      text:
        - '"Roll up! Thread the letters and win a prize! A child could do it!"'
        - The child is behind the stall, counting the money.
      choices:
        - label: Have a go
          price: 10
          puzzle: in_order
          then:
            says: It was this or a goldfish.
            pick: potion
          harder:
            - says: He has to get a stool. Nobody has dusted it in years.
              pick: relic
            - says: The child comes round to shake your hand, and bars you for life.
              pick: rare_relic
              gold: 45
          otherwise:
            says: '"So close," he says, to the next person.'
        - label: Help the child count
          then:
            says: You make it more than he did. He splits the difference.
            gold: 15

    lineup:
      name: The Identity Parade
      symbol: mask
      text:
        - '"One of these is an impostor," says the inspector. "Take your time. They are paid by the day."'
        - The budget did not run to one-way glass, so they have used a mirror.
      choices:
        - label: Point one out
          puzzle: odd_one
          then:
            says: It was only in the wrong queue, but a result is a result.
            gold: 20
          harder:
            - says: It asks for eleven other sentences to be taken into account.
              gold: 40
            - says: It is the inspector's own superior. You are paid to forget it.
              gold: 75
          otherwise:
            says: It sues.
            gold: -20
        - label: Stand in the line, for the fee
          then:
            says: You are picked twice. There is tea.
            gold: 10
            health_percent: 12

    safe:
      name: The Talkative Safe
      symbol: lock
      text:
        - '"I am not allowed to tell you the password," says the safe.'
        - '"But I have been alone for ninety years, and nobody said anything about warmer and colder."'
      choices:
        - label: Guess
          puzzle: secret
          then:
            says: The outer door opens. That is where it keeps the stamps.
            gold: 20
          harder:
            - says: '"You''ll visit?" it says, as you empty it.'
              pick: relic
            - says: '"I have never shown anyone the back," it says.'
              pick: rare_relic
              gold: 25
          otherwise:
            says: '"I thought we had something," it says, and rolls over your foot.'
            health_percent: -8
        - label: Use a crowbar
          then:
            says: It says nothing at all, which is worse.
            gold: 45
            health_percent: -12

    barber:
      name: The Barber
      symbol: sword
      text:
        - '"Just a little off," says the word in the chair, "and then do something new with the rest."'
        - The barber's hands are shaking. He offers you the scissors.
      choices:
        - label: Take the scissors
          puzzle: spare_letter
          then:
            says: A light trim. It tips.
            gold: 20
          harder:
            - says: It has never felt so much itself. The barber shows you a trick or two.
              pick: training
            - says: Its own mother does not know it. She tips as well.
              pick: upgrade
              gold: 30
          otherwise:
            says: It will grow back. You pay for the hat.
            gold: -15
        - label: Have a hot towel instead
          price: 10
          then:
            says: He asks if you are going anywhere nice. You say up.
            health_percent: 25

    knitting:
      name: The Tangled Yarn
      symbol: spiral
      text:
        - A witch has been spinning two yarns at once, and the cat has been at them.
      choices:
        - label: Unpick them
          puzzle: zipper
          then:
            says: There is just enough for one sock.
            full_health: 10
          harder:
            - says: She knits you a vest on the spot. It itches, but so would a sword.
              full_health: 25
            - says: She does you the full suit, with a hat for the hat.
              full_health: 50
          otherwise:
            says: The cat, who had it how he liked it, makes his feelings known.
            health_percent: -8
        - label: Hold the cat
          then:
            says: You are paid in something from the cauldron.
            potions: 1

    cook:
      name: The Tip of the Tongue
      symbol: drop
      text:
        - A professor has been standing here since spring with one hand raised.
        - '"It has a thing in it," he says, "and one of those. You know. The whatsit."'
      choices:
        - label: Supply the word
          puzzle: category
          then:
            says: '"Near enough," he says, and lowers the hand.'
            gold: 20
          harder:
            - says: '"No," he says, "but that''s better." He signs something over to you.'
              pick: engraving
            - says: '"THAT," he says, and resigns in your favour.'
              pick: upgrade
              gold: 30
          otherwise:
            says: Now it is on the tip of yours, and you bite it.
            health_percent: -5
        - label: Eat his sandwiches
          then:
            says: They have been there since spring too.
            health_percent: 15

    tombstone:
      name: The Weathered Stone
      symbol: skull
      text:
        - A ghost is squinting at his own epitaph. The rain has had a letter out of every line.
        - '"I left a message in it," he says. "I was very pleased with it at the time."'
      choices:
        - label: Read it to him
          puzzle: acrostic
          then:
            says: '"That is just the mason''s name," he says. There are coins in the urn.'
            gold: 20
          harder:
            - says: '"Is that all?" he says, and tells you where to dig.'
              pick: relic
            - says: It is a rhyme for ORANGE. He goes in peace, and leaves you everything.
              pick: rare_relic
              gold: 25
          otherwise:
            says: He sighs right through you.
            full_health: -10
        - label: Borrow the mason's chisel
          then:
            says: He was not using it either.
            engravings: 1

    # Without one
    editor:
      name: The Editor
      symbol: feather
      text:
        - She looks you up and down, and uncaps a red pen.
        - '"There is a good wizard in here somewhere. It is about a tenth shorter."'
      choices:
        - label: Accept the cuts
          then:
            says: You miss the part about your childhood. Nobody else does.
            full_health: -25
            pick: rare_relic
        - label: Kill a darling
          when: {min_relics: 3}
          then:
            says: '"There," she says. "You will thank me in the acknowledgements."'
            lose: relic
            pick: rare_relic
            gold: 20
        - label: Write STET on your forehead
          then:
            says: It is surprisingly restful.
            health_percent: 8

    well:
      name: The Pedantic Well
      symbol: drop
      text:
        - '"I wish I was rich," you say.'
        - '"Were," says the well.'
      choices:
        - label: Wish that you were rich
          price: 20
          outcomes:
            - says: '"Since you ask properly."'
              gold: 100
            - says: '"Richer," says the well, "is a comparative."'
              gold: 35
              weight: 2
            - says: '"The subjunctive," says the well, "is for things that are not so."'
              weight: 2
        - label: Wish that you were well
          when: {max_health_percent: 90}
          price: 15
          then:
            says: It has heard that one, but a wish is a wish.
            health_percent: 35
        - label: Climb down for the coins
          then:
            says: '"Fewer," it says, each time you take one.'
            gold: 40
            health_percent: -12

    apostrophe:
      name: The Greengrocer's
      symbol: leaf
      text:
        - The sign says POTION'S, TONIC'S AND PEAR'S. The greengrocer has a great many apostrophes and no customers.
      choices:
        - label: Say nothing, and buy
          price: 20
          then:
            says: '"Thank''s," he says. You can hear it.'
            potions: 3
        - label: Correct the sign
          chance: 0.6
          then:
            says: Trade picks up at once. He gives you a share.
            gold: 45
          otherwise:
            says: He has a good arm, and the pears are not ripe.
            health_percent: -10
        - label: Ask for the spare apostrophes
          when: {hero: [inkwell, pip]}
          then:
            says: He knows a fellow enthusiast when he see's one.
            pick: engraving

    silent:
      name: The Home for Silent Letters
      symbol: moon
      text:
        - The K from KNEE shows you round. The B from DOUBT is not sure about visitors.
        - It is the best night's sleep in the Tower.
      choices:
        - label: Stay the night
          then:
            says: Somebody snores, presumably.
            health_percent: 30
        - label: Take two of them on
          price: 25
          then:
            says: They have been waiting six hundred years to be heard.
            engravings: 2

    duellist:
      name: The Retired Duellist
      symbol: sword
      text:
        - '"In my day we had nineteen letters and were glad of them. Stand there. No, there."'
      choices:
        - label: Take the lesson
          then:
            says: Most of it is being hit with a dictionary.
            pick: training
            health_percent: -8
        - label: Hear the whole story
          chance: 0.5
          then:
            says: At dawn he remembers the point, and it is in his coat.
            pick: rare_relic
          otherwise:
            says: You wake refreshed. He has reached his second year at school.
            health_percent: 10
        - label: Show him your dagger
          when: {relic: dagger}
          then:
            says: '"That was mine," he says. "You are holding it by the wrong end."'
            pick: upgrade

    lost_property:
      name: Lost Property
      symbol: bell
      text:
        - '"Can you describe it?" says the clerk.'
        - Behind her are nine hundred umbrellas, a train of thought, and somebody's temper.
      choices:
        - label: '"Small, and magical"'
          outcomes:
            - says: '"We get a lot of those."'
              pick: relic
              weight: 2
            - says: It is the train of thought. You get off at a good place.
              pick: engraving
            - says: She hands you the temper.
              health_percent: -12
        - label: Hand something in
          when: {max_gold: 150}
          then:
            says: There is a reward. There has never been anyone to give it to.
            lose: relic
            gold: 75
        - label: Claim a flask
          then:
            says: It has somebody else's name on it. So, for now, do you.
            potions: 1

    understudy:
      name: The Understudy
      symbol: mask
      text:
        - A wizard is waiting on the stairs in case anything should happen to you.
        - '"I know all your lines," they say. "I have some notes."'
      choices:
        - label: Give them a part
          then:
            says: They have already had the posters printed.
            ally: true
        - label: Hear the notes
          then:
            says: They are wounding, and correct.
            training: true
            health_percent: -5
        - label: Sign an autograph
          then:
            says: It is for an aunt.
            gold: 20

    alchemist:
      name: The Second Opinion
      symbol: potion
      text:
        - '"Who sold you this?" says the alchemist, holding your luggage up to the light.'
        - He has no eyebrows, and an air of being about to lose them again.
      choices:
        - label: Let him boil a potion down
          then:
            says: It leaves a residue. The residue is an excellent polish.
            lose: potion
            pick: upgrade
        - label: Drink what he is holding
          chance: 0.6
          then:
            says: '"Interesting," he says. "That was the washing-up."'
            full_health: 30
          otherwise:
            says: He writes down the time.
            health_percent: -15
        - label: Leave, with your eyebrows
          then:
            says: The bang, when it comes, is two floors down.

    loan:
      name: The Loanword Office
      symbol: coin
      text:
        - '"English has had an account with us for a thousand years," says the manager. "It has never returned a thing."'
        - '"So these days we ask for something up front."'
      choices:
        - label: Borrow, and owe 90 gold
          when: {max_act: 2}
          then:
            says: '"No hurry," he says, and writes down your height.'
            gold: 70
            full_health: -10
            remember: {debt: 1}
        - label: Make a deposit
          price: 60
          then:
            says: New savers get a free gift.
            pick: rare_relic
        - label: Take a mint
          then:
            says: It is from the French.
            health_percent: 6

    footnote:
      name: The Footnote
      symbol: star
      text:
        - There is a small asterisk on the floor, and a trapdoor beside it.
        - From below comes a thin voice, qualifying something.
      choices:
        - label: Go down and read it
          then:
            says: The steps are in very small type.
            health_percent: -8
            page: below
        - label: Skip it, like everyone
          then:
            says: You make excellent time.
            health_percent: 10
      pages:
        below:
          text:
            - It runs to forty pages, and is where the author kept the good part.
            - At the bottom is a smaller trapdoor, marked with a dagger.
          choices:
            - label: Take the good part and go
              then:
                says: The main text never knew what it had.
                pick: relic
            - label: Read the footnote's footnote
              then:
                says: You have to go in sideways.
                health_percent: -8
                page: bottom
        bottom:
          text:
            - '"See above," it says. Something has been living down here on ibids.'
          choices:
            - label: See above
              then:
                says: You leave with the author's expenses.
                gold: 45
            - label: See what it is sitting on
              fight: [silverfish]
              then:
                says: It was the source. Nobody had ever checked.
                pick: rare_relic
                gold: 20

    owl:
      name: The Owl
      symbol: eye
      acts: [grove]
      text:
        - '"Whom," says the owl.'
        - It has been saying so all night, and it is right about one time in three.
      choices:
        - label: Argue the case
          chance: 0.5
          then:
            says: It concedes, and coughs up something that it has been keeping.
            relic: uncommon
          otherwise:
            says: It was the object of the sentence. So are you.
            health_percent: -10
        - label: Agree, and ask for lessons
          price: 15
          then:
            says: You learn from whom there is to learn.
            pick: training
        - label: Go through its pellets
          then:
            says: Mostly commas.
            gold: 18

    overdue:
      name: The Returns Desk
      symbol: hourglass
      acts: [library]
      text:
        - The librarian surfaces, consults a wet card, and says that you have had a book out since you were six.
        - It is the one with the duck.
      choices:
        - label: Pay the fine
          price: 45
          then:
            says: Nobody has ever paid before. She shows you the room behind the room.
            pick: rare_relic
        - label: Work it off
          then:
            says: You shelve for a week, under water, and pick things up.
            engravings: 1
            health_percent: -8
        - label: Blame the duck
          chance: 0.5
          then:
            says: The duck has a record. You are compensated.
            gold: 40
          otherwise:
            says: You are stamped.
            health_percent: -12

    hermit:
      name: The Hermit's Last Word
      symbol: bolt
      acts: [summit]
      text:
        - He has sat in the storm for fifty years, working out the one word that explains everything.
        - '"You will have to speak up," he says.'
      choices:
        - label: Ask for the word
          puzzle: vowels
          then:
            says: '"That is the short version," he says. It is warming.'
            health_percent: 25
          harder:
            - says: Thunder takes half of it, but you get the gist. It does explain a good deal.
              pick: rare_relic
            - says: You correct his spelling of it. The storm stops to listen.
              pick: rare_relic
              full_health: 40
          otherwise:
            says: The lightning gets there first.
            health_percent: -20
        - label: Share his soup
          then:
            says: The word may have been SOUP.
            health_percent: 30

    # Sequels, which have the picture of the event that they follow
    bailiff_again:
      name: The Bailiffs Are Back
      symbol: lock
      follows: bailiff
      when: {min_act: 2, at_least: {word_helped: 1}}
      text:
        - The old word has moved upstairs with its vowels, and the bailiffs have followed it.
        - '"Oh, it is you," it says, enjoying every one. "They have come for my consonants."'
      choices:
        - label: Stand in the doorway
          fight: [troll]
          then:
            says: It gives you a letter that it had been keeping for best.
            pick: engraving
            remember: {word_helped: 1}
        - label: Settle the bill
          price: 35
          then:
            says: It makes you a very large tea.
            health_percent: 25
            remember: {word_helped: 1}
        - label: Help them carry
          then:
            says: '"Ou ae a ea," it says. You can guess.'
            gold: 50

    bailiff_last:
      name: A Word in High Places
      symbol: crown
      follows: bailiff
      when: {min_act: 3, at_least: {word_helped: 2}}
      text:
        - The old word has been taken up by the Biographer, and appears on nearly every page.
        - '"I am in your last sentence," it says. "I could arrange to be misprinted."'
      choices:
        - label: Ask for a longer life
          then:
            says: '"Brief" now reads "beefy".'
            full_health: 50
            health_percent: 40
        - label: Ask for a wider margin
          then:
            says: It leans on the edge of the page until something gives.
            slot: true
        - label: Ask what is in his desk
          then:
            says: It has had the key since chapter nine.
            pick: rare_relic
            gold: 50

    loan_due:
      name: The Loan Falls Due
      symbol: coin
      follows: loan
      when: {min_act: 3, at_least: {debt: 1}}
      text:
        - The manager has climbed all this way with a ledger and two colleagues.
        - '"DEBT," he says. "The B is silent. These gentlemen are not."'
      choices:
        - label: Pay in kind
          then:
            says: He takes it from somewhere that you were not using much.
            full_health: -25
        - label: Pay up
          price: 90
          then:
            says: It has never happened before. He gives you the office calendar, and what was behind it.
            pick: engraving
        - label: Dispute the figures
          fight: [goat, yeti]
          then:
            says: The debt is written off. So is the ledger.
            gold: 20
