# Optional goals that the Tower's fights may offer. `every_word` and `words` take the conditions of a trait's `when`.
campaign:
  dare_percents: [20, 55, 65]    # of the fights in each act
  dares:
    no_e:      {name: No E, every_word: {lacks: E}, prize: {pick: upgrade}}
    short:     {name: Small Talk, every_word: {max_length: 4}, prize: {gold: 15, full_health: 15}}
    twins:     {name: Seeing Double, words: {doubled_letter: true}, prize: {gold: 20}}
    topical:   {name: On Topic, words: {themed: true}, count: 2, prize: {pick: potion, gold: 10}}
    shatter:   {name: Heckler, shatters: 2, prize: {gold: 20}}
    chanting:  {name: Plainsong, words: {chanted: true}, count: 2, prize: {pick: training}}
    quick:     {name: In Brief, within_turns: 3, prize: {gold: 25}}

    zoo:       {name: Menagerie, min_act: 2, words: {in_list: animal}, count: 2, prize: {pick: rare_relic}}
    chain:     {name: Daisy Chain, min_act: 2, words: {chain: true}, count: 2, prize: {pick: upgrade, gold: 20}}
    tongue:    {name: Tongue Twister, min_act: 2, words: {alliterates: true}, count: 2, prize: {pick: upgrade}}
    growing:   {name: Snowball, min_act: 2, every_word: {longer: true}, prize: {pick: engraving, gold: 15}}
    one_vowel: {name: Dry Spell, min_act: 2, every_word: {max_vowels: 1}, prize: {pick: upgrade}}
    long:      {name: Long Winded, min_act: 2, every_word: {min_length: 6}, prize: {pick: engraving}}
    bookends:  {name: Bookends, min_act: 2, words: {same_ends: true, min_length: 5}, prize: {full_health: 30}}
    even:      {name: Even Handed, min_act: 2, every_word: {even_length: true, lacks: S}, prize: {pick: training}}
    mirror:    {name: There and Back, min_act: 3, words: {palindrome: true}, prize: {full_health: 20, health_percent: 30}}
    clean:     {name: Not a Crumb, min_act: 3, words: {whole_bank: true}, prize: {pick: rare_relic}}
