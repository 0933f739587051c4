# Feats for the grimoire. A mod adds its own in the same way; docs/reference/tower.md lists the facts.
# Each is earned when a duel against the computer or a run ends, won or lost, with every fact in its bounds.

achievements:
  # One word
  sesquipedalian:
    name: Sesquipedalian
    text: Play a word of nine letters or more.
    symbol: scroll
    at_least: {word_length: 9}
    unlocks_heroes: [isolde]
  clean_plate:
    name: Clean Plate
    text: Use your whole bank in one word.
    symbol: sun
    at_least: {word_whole_bank: 1}
    unlocks_relics: [concertina]
  strong_language:
    name: Strong Language
    text: Play a word that hits for 250 as a cast.
    symbol: sword
    at_least: {word_hit: 250}
    unlocks_relics: [rocket]
  open_wide:
    name: Open Wide
    text: Play a word with five vowels.
    symbol: note
    at_least: {word_vowels: 5}
  dry_spell:
    name: Dry Spell
    text: Play a word of four letters or more with no A, E, I, O or U.
    symbol: feather
    at_least: {word_length: 4}
    at_most: {word_vowels: 0}
  back_of_the_drawer:
    name: Back of the Drawer
    text: Play a word with two letters from J, Q, X and Z.
    symbol: key
    at_least: {word_rare_letters: 2}
  stuck_key:
    name: Stuck Key
    text: Play a word that has the same letter three times.
    symbol: bell
    at_least: {word_same_letter: 3}
    unlocks_relics: [typewriter]
  stained_glass:
    name: Stained Glass
    text: Play a word with four kinds of coloured tile.
    symbol: gem
    at_least: {word_tile_types: 4}
    unlocks_relics: [kaleidoscope]
  there_and_back:
    name: There and Back
    text: Play a palindrome of four letters or more.
    symbol: spiral
    at_least: {word_palindrome: 1, word_length: 4}
    unlocks_relics: [mirror]
  look_it_up:
    name: Look It Up
    text: Play a word of six letters or more that no computer wizard knows.
    symbol: book
    at_least: {word_uncommon: 1, word_length: 6}

  # One duel
  not_a_scratch:
    name: Not a Scratch
    text: Win a duel of three turns or more without losing health.
    symbol: shield
    at_least: {duel_won: 1, duel_turns: 3}
    at_most: {duel_health_lost: 0}
  by_a_whisker:
    name: By a Whisker
    text: Win a duel with five health or less.
    symbol: heart
    at_least: {duel_won: 1}
    at_most: {duel_health_left: 5}
    unlocks_relics: [phoenix]
  enough_said:
    name: Enough Said
    text: Win a duel on your first turn.
    symbol: bolt
    at_least: {duel_won: 1}
    at_most: {duel_turns: 1}
  plainsong:
    name: Plainsong
    text: Win a duel of three turns or more without casting.
    symbol: candle
    at_least: {duel_won: 1, duel_turns: 3}
    at_most: {duel_casts: 0}
    unlocks_relics: [songbird]
  small_talk:
    name: Small Talk
    text: Win a duel of three turns or more with no word over four letters.
    symbol: feather
    at_least: {duel_won: 1, duel_turns: 3}
    at_most: {duel_longest_word: 4}
    unlocks_relics: [telegram]
  heckler:
    name: Heckler
    text: Shatter three chants in one duel.
    symbol: hand
    at_least: {duel_shatters: 3}
    unlocks_relics: [crystal]
  bright_spark:
    name: Bright Spark
    text: Shatter a chant with the help of a spark.
    symbol: star
    at_least: {duel_spark_shatters: 1}
  crowd_control:
    name: Crowd Control
    text: Win a duel alone against three.
    symbol: target
    at_least: {duel_won: 1, duel_outnumbered_by: 2}
    unlocks_heroes: [rook]
  poison_pen:
    name: Poison Pen
    text: Let poison finish an enemy.
    symbol: drop
    at_least: {duel_poison_kills: 1}
    unlocks_heroes: [vesper]
  labouring_the_point:
    name: Labouring the Point
    text: Fell an enemy with 100 damage to spare.
    symbol: skull
    at_least: {duel_overkill: 100}
    unlocks_relics: [cannon]
  mixed_drinks:
    name: Mixed Drinks
    text: Use two potions in one duel.
    symbol: potion
    at_least: {duel_potions: 2}
    unlocks_relics: [cauldron]
  changing_the_subject:
    name: Changing the Subject
    text: Play words of four themes in one duel.
    symbol: leaf
    at_least: {duel_themes: 4}
  daisy_chain:
    name: Daisy Chain
    text: Play three words in a row, each starting with the last letter of the one before.
    symbol: ring
    at_least: {duel_word_chain: 3}
    unlocks_relics: [bookends]
  filibuster:
    name: Filibuster
    text: Win a duel in sudden death.
    symbol: hourglass
    at_least: {duel_won: 1, duel_sudden_death: 1}
    unlocks_relics: [clock]
  famous_last_words:
    name: Famous Last Words
    text: Play a word of eight letters or more, and lose anyway.
    symbol: mask
    at_least: {word_length: 8}
    at_most: {duel_won: 0}

  # One run
  the_last_word:
    name: The Last Word
    text: Win a run.
    symbol: crown
    at_least: {run_won: 1}
  nice_view:
    name: Nice View, Though
    text: Lose a run on floor 15 or higher.
    symbol: moon
    at_least: {run_floor: 15}
    at_most: {run_won: 0}
    unlocks_heroes: [jinx]
  thin_air:
    name: Thin Air
    text: Win a run on the fifth ascension or higher.
    symbol: snowflake
    at_least: {run_won: 1, run_ascension: 5}
  out_of_stairs:
    name: Out of Stairs
    text: Win a run on the tenth ascension.
    symbol: sun
    at_least: {run_won: 1, run_ascension: 10}
  cant_take_it_with_you:
    name: Can't Take It With You
    text: End a run holding 200 gold.
    symbol: coin
    at_least: {run_gold: 200}
    unlocks_relics: [meter]
  co_authors:
    name: Co-authors
    text: End a run with two allies.
    symbol: hand
    at_least: {run_allies: 2}
  monogrammed:
    name: Monogrammed
    text: End a run with four letters engraved.
    symbol: gem
    at_least: {run_engravings: 4}
  looking_for_trouble:
    name: Looking for Trouble
    text: Face four elites in one run.
    symbol: fang
    at_least: {run_elites: 4}
    unlocks_relics: [shackles]
  all_nighter:
    name: All-Nighter
    text: Reach floor 10 and end the run without a rest.
    symbol: tent
    at_least: {run_floor: 10}
    at_most: {run_rests: 0}
  just_looking:
    name: Not Even Looking
    text: Win a run without entering a shop.
    symbol: eye
    at_least: {run_won: 1}
    at_most: {run_shops: 0}
  in_ink:
    name: Done in Ink
    text: Solve three puzzles in one run.
    symbol: key
    at_least: {run_puzzles: 3}
    unlocks_relics: [jack]

  # The whole grimoire
  well_read:
    name: Well Read
    text: Write 500 different words in your grimoire.
    symbol: book
    at_least: {words_found: 500}
  abecedarian:
    name: Abecedarian
    text: Play words that start with 24 different letters.
    symbol: scroll
    at_least: {first_letters: 24}
  breakages:
    name: All Breakages Paid For
    text: Shatter 100 chants.
    symbol: bolt
    at_least: {shatters: 100}
  naturalist:
    name: Naturalist
    text: Beat 20 different monsters.
    symbol: fang
    at_least: {monsters_beaten: 20}
  curator:
    name: Curator
    text: Carry 50 different relics into a duel.
    symbol: ring
    at_least: {relics_found: 50}
  repertory:
    name: Repertory Company
    text: Win runs with four different heroes.
    symbol: mask
    at_least: {heroes_won_with: 4}
  management:
    name: A Word with the Management
    text: Beat all six keepers of the Tower's acts.
    symbol: anchor
    beat: [censor, cantor, sphinx, miser, echo, wyrm]
  creature_of_habit:
    name: Creature of Habit
    text: Finish the daily duel seven days in a row.
    symbol: flame
    at_least: {daily_streak: 7}
  up_to_par:
    name: Up to Par
    text: Reach par in a daily duel.
    symbol: target
    at_least: {dailies_at_par: 1}
