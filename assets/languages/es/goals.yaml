# Dares, achievements, difficulties and practice's likely slips, for Spanish words.
achievements:
  dry_spell:
    text: Play a word of four letters or more with only one vowel.
    at_most: {word_vowels: 1}
  back_of_the_drawer:
    text: "Play a word with two letters from J, K, Ñ, Q, W, X and Z."
  abecedarian:
    text: Play words that start with 23 different letters.
    at_least: {first_letters: 23}

practice:
  confused_letters: [BV, CSZ, GJ, IY, CKQ, SX, MN, NÑ, LY, LR, HJ, EI, OU, BDP]

campaign:
  # A Spanish bank spells more words, so more threats are shattered, and the second act grows faster to match.
  acts:
    library: {health_growth_percent: 17, damage_growth_percent: 4}
  difficulties:
    easy:
      suits: "For new spellers, who play short words like SOL and RANA."
    normal:
      suits: "For everyday spellers, who find words like CASA and PLAYA."
    hard:
      suits: "For keen spellers, who look for words like TESORO and PLANETA."
    expert:
      suits: "For crossword solvers, who spot words like LINTERNA and plan their relics."
    legend:
      suits: "For champions, who see words like QUIJOTESCO and waste no turn."
  dares:
    twins:
      words: {holds: [CH, GU, LL, QU, RR]}
    one_vowel:
      every_word: {max_vowels: 2}
