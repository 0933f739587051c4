# The Tower's monsters. Each chants the threats of its `pattern` in turn, and has a rule that changes which word
# to look for. docs/reference/ explains every key. Try one: wizard-duel play pip wolf
# Health, damage, healing and shields are those of a free duel. In the Tower, each act scales them (campaign.yaml).
# A word breaks the first guard that it meets, and other words wear the first one down, so the hardest is listed first.
# A light threat before a deadly one leaves a turn in which to chant.
monsters:
  # The Whispering Grove

  wolf:
    name: Understudy Wolf
    blurb: Has learned the Big Bad part, and is waiting for an accident.
    sprite: wolf
    act: grove
    health: 70
    teeth: 4
    friend: cub
    traits:
      - name: Smells Fear
        when: {event: enemy_word, at_most: {knocked_out: 1}}
        effects: {take: {strength: 4}}
    pattern:
      - {damage: 20, words: [GNASH, CHOMP, SNARL, GOBBLE, DEVOUR, MAULING, POUNCE, RAVENOUS, PROWL, HUNGRY]}
      - damage: 6
        effects: {summon: 1}
        words: [HOWL, BAYING, YOWLING, WAILING, MOONLIT, CHORUS, HOWLING, SUMMONS, PACKMATE, YAPPING]
      - {damage: 28, words: [HUFFING, PUFFING, BLUSTER, BILLOWS, WHEEZE, GUSTING, BREATHY, WHOOSH]}

  cub:
    name: Stagehand Cub
    blurb: Does the noises off.
    sprite: wolf
    minion: true
    height: 0.65
    health: 18
    teeth: 1
    pattern:
      - {damage: 8, words: [YIP, YAP, YELP, WOOF, NIBBLE, GROWL, SNAP, WORRY]}

  moth:
    name: Singed Moth
    blurb: Has sworn off lamps. Carries one for comfort.
    sprite: moth
    act: grove
    height: 0.9
    health: 90
    teeth: 2
    weak_to: light
    traits:
      - name: Once Burned
        when: {event: enemy_word, in_list: light}
        effects: {take: {weakness: 2}}
    pattern:
      - {damage: 20, words: [FLUTTER, FLAPPING, BATTER, BUMBLE, SWOOP, WINGBEAT, FLITTING, BLUNDER, WHIRR]}
      - damage: 12
        effects: {give: {weakness: 2}}
        words: [POWDER, DUSTING, SNEEZE, MUSTY, CHOKING, MOTHBALL, FUZZY, WARDROBE, CAMPHOR]

  mould:
    name: Old Mould
    blurb: Was a sandwich once, and has no regrets.
    sprite: mould
    act: grove
    height: 0.9
    health: 85
    teeth: 2
    traits:
      - {name: Spores, when: {event: duel_start}, effects: {curse: {name: rot, whose: enemy}}}
      - name: Compost
        when: {event: enemy_word, tile: {curse: rot}}
        per: tile
        effects: {power: 3}
    pattern:
      - damage: 10
        effects: {curse: {name: rot, whose: enemy, count: 2}}
        words: [MILDEW, FUNGUS, BLIGHT, FESTER, SPOILAGE, PUTRID, DECAYING, MOULDY, RANCID]
      - damage: 16
        effects: {heal: 12}
        words: [BLOOM, FERMENT, MATURE, CULTURE, FLOURISH, SPROUT, YEASTY, MUSHROOM, THRIVE]

  squirrel:
    name: Hoarding Squirrel
    blurb: Has buried an entire alphabet, and forgotten where.
    sprite: squirrel
    act: grove
    height: 0.85
    health: 70
    traits:
      - name: Finders Keepers
        when: {event: enemy_word}
        effects: {snatch: {whose: enemy, min_value: 3}}
        flavour: Spend your best tiles, or meet them again as teeth.
    pattern:
      - damage: 12
        effects: {rob: 8}
        words: [PILFER, FILCH, SWIPE, BURGLE, POCKET, SNATCH, LOOTING, PINCHING, RUMMAGE]
      - {damage: 24, words: [ACORNS, WALNUT, HAZELNUT, CHESTNUT, CONKER, PECANS, VOLLEY, CASHEW, PINECONE]}

  snail:
    name: Sir Snail
    blurb: Began his charge in the spring. Do wait.
    sprite: snail
    act: grove
    health: 80
    guards:
      - {name: Shell, symbol: spiral, when: {min_length: 5}}
    traits:
      - name: Can't Keep Up
        when: {event: enemy_word, longer: true}
        effects: {multiply: 1.5}
      - name: Seen It Coming
        when: {event: enemy_word, longer: false}
        effects: {multiply: 0.5}
    pattern:
      - effects: {shield: 16}
        words: [SHELTER, RETREAT, WITHDRAW, BULWARK, FORTIFY, RAMPART, TURRET, CASTLE, HUNKER]
      - {damage: 10, words: [TRUNDLE, PLODDING, DAWDLE, CRAWLING, INCHING, SLITHER, MOSEY, OOZING]}
      - {damage: 44, words: [CHARGE, JOUSTING, GALLOP, CHIVALRY, LANCING, ONWARDS, VANQUISH, TALLYHO]}

  hedgehog:
    name: Nib Hedgehog
    blurb: Takes everything personally, and colour most of all.
    sprite: hedgehog
    act: grove
    height: 0.8
    health: 75
    traits:
      - name: Prickly
        when: {event: enemy_word, tile: {typed: true}}
        per: tile
        effects: {damage: 5}
    pattern:
      - {damage: 18, words: [PRICKLE, BRISTLE, NEEDLE, JABBING, SPIKY, QUILLS, PUNCTURE, THORNY, SKEWER]}
      - damage: 8
        effects: {shield: 12}
        words: [CURLING, HUDDLE, BUNDLE, GRUMBLE, SULKING, HIBERNATE, SNUFFLE, HUFFY]

  troll:
    name: Toll Troll
    blurb: The bridge fell down years ago. The prices have gone up.
    sprite: troll
    act: grove
    elite: true
    height: 1.15
    health: 150
    traits:
      - name: Queue Here
        when: {event: chant_begun, at_most: {enemy_cursed_tile: 0}}
        effects: {curse: {name: toll, whose: enemy, pick: worst}}
    pattern:
      - damage: 23
        effects: {rob: 10}
        words: [TARIFF, PENALTY, INVOICE, LEVYING, CUSTOMS, FORFEIT, SURCHARGE, PAYMENT, TICKET]
      - {damage: 47, words: [CLOBBER, WALLOP, BLUDGEON, THUMPING, BARRIER, CUDGEL, FLATTEN, PUMMEL, WHACK]}

  bee:
    name: The Spelling Bee
    blurb: Would like you to use it in a sentence.
    sprite: bee
    act: grove
    elite: true
    height: 1.15
    health: 145
    traits:
      - name: Your Letter Is
        when: {event: chant_begun, at_most: {enemy_cursed_tile: 1}}
        effects: {curse: {name: honey, whose: enemy}}
    pattern:
      - damage: 21
        effects: {poison: 4}
        words: [STINGER, VENOM, BUZZING, SWARMING, BARBED, SMARTING, WASPISH, JABBED, APIARY]
      - {damage: 42, words: [RHYTHM, LIAISON, MNEMONIC, PHARAOH, FUCHSIA, SEPARATE, WEIRD, VACUUM, YACHT]}

  # The Sunken Library

  silverfish:
    name: Silverfish Gourmand
    blurb: Found the dictionary dry, but finished it.
    sprite: silverfish
    act: library
    health: 80
    teeth: 4
    guards:
      - {name: Dish of the Day, symbol: leaf, when: {in_list: food}}
      - {name: Main Course, symbol: book, when: {min_length: 6}}
      - {name: Starter Plate, symbol: drop, when: {max_length: 4}}
    traits:
      - {name: Starter, when: {event: duel_start}, effects: {give: {nibble: 2}}}
      - name: Hearty Appetite
        when: {event: enemy_word, at_most: {tile_left: 2}}
        effects: {multiply: 2}
    pattern:
      - damage: 13
        effects: {give: {nibble: 1}}
        words: [NIBBLE, MORSEL, GNAWING, MUNCHING, SAMPLE, CANAPE, TITBIT, SAVOURY, CHEWING]
      - damage: 54
        deadly: true
        words: [BANQUET, FEASTING, GOBBLE, GUZZLE, DEVOUR, SUPPER, BUFFET, PUDDING, GORGE, DINNER, ROAST, TREATS, CHOMPING]

  blot:
    name: Inkblot
    blurb: Looks like your mother. Interesting that you should say so.
    sprite: blot
    act: library
    height: 0.95
    health: 75
    guards:
      - {name: Let It Dry, symbol: hourglass, when: {chanted: true}, strength: 4}
      - {name: Mirror Image, symbol: mask, when: {repeated_letter: true}}
      - {name: Round Blob, symbol: drop, when: {holds: O}}
    traits:
      - {name: Spill, when: {event: duel_start}, effects: {curse: {name: shifting, whose: enemy, count: 2, pick: worst}}}
      - name: Soaks Up Leftovers
        when: {event: enemy_word}
        per: tile_left
        effects: {shield: 1}
    pattern:
      - damage: 13
        effects: {curse: {name: shifting, whose: enemy, count: 2, pick: worst}}
        words: [SMUDGE, SMEARING, BLURRY, BLOTCH, DRIBBLE, LEAKING, STAINED, SCRAWL, RUNNY]
      - damage: 54
        deadly: true
        words: [SPLATTER, SPLODGE, SQUELCH, SPLASH, DELUGE, GUSHING, INDIGO, SQUIRT, DRENCH, SPOTS, STAIN, DOUSE, SOAKED]

  mimic:
    name: Overdue Mimic
    blurb: Forty years late, and it is you who will pay.
    sprite: mimic
    act: library
    height: 0.9
    health: 90
    teeth: 5
    guards:
      - {name: Spine, symbol: book, when: {min_length: 6}}
      - {name: Front Cover, symbol: scroll, when: {starts_with: [A, B, C, D, E, F]}}
      - {name: Back Cover, symbol: lock, when: {ends_with: [T, U, V, W, X, Y, Z]}}
    traits:
      - name: Same Shelf
        when: {event: enemy_word, alliterates: true}
        effects: {multiply: 2.5}
    pattern:
      - damage: 45
        deadly: true
        words: [SNAPPING, CHAPTER, HARDBACK, PAPERCUT, BINDING, PROLOGUE, VOLUME, CLAMP, TITLE, BITES, READER, HARDBOUND]
      - {damage: 23, quotes: true, words: [BORROWED, COPYCAT, FORGERY, IMITATE, PARODY, REPRINT]}
      - damage: 12
        effects: {rob: 12}
        words: [OVERDUE, ARREARS, RENEWAL, PENALTY, BELATED, TARDY, REMINDER, OWING]

  gorgon:
    name: Gorgon Bust
    blurb: Asks only that you keep perfectly still.
    sprite: gorgon
    act: library
    health: 80
    guards:
      - {name: Keep Still, symbol: hourglass, when: {chanted: true}, strength: 4}
      - {name: Blindfold, symbol: eye, when: {lacks: [I, E]}}
      - {name: Snakes, symbol: fang, when: {starts_with: S}}
    traits:
      - name: Don't Meet Her I
        when: {event: enemy_word, holds: I}
        effects: {curse: {name: stone, whose: enemy}}
    pattern:
      - damage: 13
        effects: {curse: {name: stone, whose: enemy, count: 2}}
        words: [PETRIFY, GLOWER, GAZING, MARBLE, GRANITE, FOSSIL, STATUE, SCOWLING, CALCIFY]
      - {damage: 24, words: [HISSING, VIPERS, SHUSHING, SERPENT, COBRAS, HAIRDO, RINGLETS, PYTHON, MAMBA]}

  eel:
    name: Reading Eel
    blurb: Provides the light. Resents the reading.
    sprite: eel
    act: library
    health: 90
    guards:
      - {name: Fuse, symbol: bolt, when: {doubled_letter: true}}
      - {name: Live Wire, symbol: flame, when: {starts_with: [L, W]}}
      - {name: Earth, symbol: anchor, when: {ends_with: [D, T]}}
    traits:
      - name: Short Circuit
        when: {event: enemy_word, doubled_letter: true}
        effects: {multiply: 2, take: {strength: -20}}
    pattern:
      - damage: 8
        effects: {take: {strength: 10}}
        words: [VOLTAGE, BATTERY, DYNAMO, HUMMING, CURRENT, CRACKLE, WATTAGE, STATIC, FIZZING]
      - damage: 45
        deadly: true
        effects: {douse: 1}
        words: [SHOCKING, ZAPPING, JOLTED, SIZZLE, DISCHARGE, FRAZZLE, SPARKS, TINGLE, SURGE, STUNS, DIODE, IGNITE, SHORT]

  ghost:
    name: The Ghostwriter
    blurb: Wrote most of this library. You won't have heard of him.
    sprite: ghost
    act: library
    health: 65
    teeth: 2
    guards:
      - {name: Seance, symbol: candle, when: {chanted: true}, strength: 4}
      - {name: Invisible Ink, symbol: feather, when: {lacks: E}}
      - {name: Boo, symbol: moon, when: {holds: [B, O]}}
    traits:
      - name: Passes Right Through
        when: {event: enemy_word}
        per: shared_letter
        effects: {damage_percent: -25}
    pattern:
      - {damage: 21, words: [HAUNTING, PHANTOM, SPECTRE, WAILING, SHIVER, GHOSTLY, RATTLE, MOANING, WRAITH]}
      - damage: 15
        effects: {destroy: {whose: enemy, count: 3, typed: true}}
        words: [REWRITE, REDRAFT, REVISION, POLISH, AMENDING, DEADLINE, MEMOIR, BYLINE, TYPING]

  thesaurus:
    name: Thesaurus Rex
    blurb: Large, big, huge, sizeable and cross.
    sprite: thesaurus
    act: library
    elite: true
    height: 1.2
    health: 145
    teeth: 4
    guards:
      - {name: Long-Winded, symbol: note, when: {chanted: true}, strength: 4}
      - {name: "Big, Large, Huge", symbol: book, when: {min_length: 7}}
      - {name: "Small, Wee, Tiny", symbol: feather, when: {max_length: 4}}
    traits:
      - name: Redundant
        when: {event: enemy_word}
        per: repeat
        effects: {damage_percent: -45}
      - name: Try a Synonym
        when: {event: enemy_word, new_word: false}
        effects: {multiply: 0}
    pattern:
      - {damage: 31, words: [STOMP, TRAMPLE, SQUASH, FLATTEN, CRUSHING, SQUISH, COMPRESS, MANGLE]}
      - damage: 20
        effects: {give: {frailty: 2}}
        words: [BELLOW, HOLLER, ROARING, CLAMOUR, THUNDER, EXCLAIM, BAWLING, TRUMPET]
      - damage: 104
        deadly: true
        words: [CONSUME, DEVOUR, INGEST, SWALLOW, PARTAKE, GOBBLE, MASTICATE, SCOFF, TASTE, DINES, EATING, MUNCH]

  crab:
    name: Catalogue Crab
    blurb: Has filed you under Miscellaneous.
    sprite: crab
    act: library
    elite: true
    height: 1.15
    health: 150
    guards:
      - {name: Middle Drawer, symbol: key, when: {starts_with: [G, H, I, J, K, L, M, N, O]}}
      - {name: Top Drawer, symbol: key, when: {starts_with: [A, B, C, D, E, F]}}
      - {name: Bottom Drawer, symbol: key, when: {starts_with: [P, Q, R, S, T, U, V, W, X, Y, Z]}}
    traits:
      - name: In Order
        when: {event: enemy_word, alphabetical: 3}
        effects: {multiply: 2}
      - name: Misfiled
        when: {event: enemy_word, not: {alphabetical: 3}}
        effects: {shield: 6}
    pattern:
      - damage: 72
        deadly: true
        words: [PINCERS, PINCHES, CLAWING, SCUTTLE, SQUEEZE, SIDEWAYS, GRAPPLE, TWEAK, SEIZE, NIPPER, CLASP, PINION]
      - damage: 26
        effects: {revalue: {whose: enemy, by: -2, count: 4}}
        words: [STAMPED, ARCHIVE, INDEXING, CLASSIFY, SHELVED, CABINET, WITHDRAWN, DECIMAL]

  # The Storm Summit

  goat:
    name: Critical Goat
    blurb: Preferred the book to the film. More fibre.
    sprite: goat
    act: summit
    health: 90
    teeth: 4
    weak_to: food
    guards:
      - {name: Roughage, symbol: leaf, when: {in_list: plant}}
      - {name: Short Review, symbol: scroll, when: {max_length: 4}}
      - {name: Strong Opening, symbol: star, when: {tile: {place: 1, min_value: 2}}}
    traits:
      - name: Likes a Strong Ending
        when: {event: enemy_word, tile: {place: -1}}
        per: tile_value
        max_times: 5
        effects: {multiply: 1.25}
    pattern:
      - damage: 51
        deadly: true
        words: [HEADLONG, RAMMING, BARGING, CHARGE, TOPPLE, HOOVES, BATTERING, WALLOP, HORNS, STRIKE, ATTACK, POUND]
      - damage: 11
        effects: {destroy: {whose: enemy, count: 2}, heal: 8}
        words: [GRAZING, CHEWING, BROWSE, DIGEST, RUMINATE, FORAGE, MUNCHED, REVIEW]

  yeti:
    name: Bashful Yeti
    blurb: Would rather you didn't believe in him.
    sprite: yeti
    act: summit
    height: 1.1
    health: 85
    weak_to: clothing
    guards:
      - {name: Gentle Coaxing, symbol: note, when: {chanted: true}, strength: 4}
      - {name: Disguise, symbol: mask, when: {in_list: clothing}}
      - {name: One Footprint, symbol: snowflake, when: {max_vowels: 1}}
    traits:
      - name: Chattering Teeth
        when: {event: enemy_word, at_least: {consonant: 5}}
        effects: {multiply: 2}
    pattern:
      - damage: 13
        effects: {freeze: 3}
        words: [BLIZZARD, FROSTY, ICICLE, SHIVER, GLACIER, NUMBING, FREEZING, CHILBLAIN, WINTRY]
      - damage: 58
        deadly: true
        words: [CUDDLE, HUGGING, EMBRACE, SQUEEZE, SNUGGLE, AVALANCHE, SNOWBALL, NUZZLE, CRADLE, NESTLE, CLINCH, ENFOLD]

  cloud:
    name: Sulking Thunderhead
    blurb: Is fine. Has said that it is fine.
    sprite: cloud
    act: summit
    health: 75
    teeth_from: AEIOU
    teeth: 2
    guards:
      - {name: Long Sigh, symbol: note, when: {chanted: true}, strength: 4}
      - {name: Good Cry, symbol: drop, when: {min_vowels: 3}}
      - {name: Fine, symbol: bolt, when: {min_length: 4, max_length: 4}}
    traits:
      - name: Open Sounds
        when: {event: enemy_word}
        per: vowel
        effects: {gain: {charge: 1}}
        flavour: At 5 charges, lightning comes next.
      - {name: Discharge, when: {event: chant_begun, at_least: {charge: 5}}, effects: {reset: charge}, flavour: That is the lightning.}
    pattern:
      - {damage: 12, when: {at_most: {charge: 4}}, words: [DRIZZLE, GLOOMY, MIZZLE, OVERCAST, SHOWER, RUMBLE, BROODING, SOGGY]}
      - damage: 86
        deadly: true
        when: {at_least: {charge: 5}}
        words: [LIGHTNING, THUNDER, TANTRUM, OUTBURST, TEMPEST, DOWNPOUR, CLOUDBURST, SQUALL, STORM, STRIKE, FORKED, BOLTS]

  weathercock:
    name: Weathercock
    blurb: Holds firm opinions, in all directions.
    sprite: weathercock
    act: summit
    health: 65
    guards:
      - {name: West, symbol: feather, when: {holds: W}}
      - {name: North, symbol: snowflake, when: {holds: N, lacks: E}}
      - {name: South, symbol: sun, when: {starts_with: S}}
    traits:
      - name: East Wind
        when: {event: enemy_word, even_length: true, even_round: false}
        effects: {multiply: 0.25}
      - name: West Wind
        when: {event: enemy_word, even_length: false, even_round: true}
        effects: {multiply: 0.25}
    pattern:
      - damage: 45
        deadly: true
        words: [PECKING, CROWING, SPURRED, SQUAWK, ROOSTER, DAYBREAK, STRUTTING, CLUCK, STRIKE, TALON, HACKLE, COMBED]
      - damage: 14
        effects: {shift: {whose: enemy, count: 2}}
        words: [VEERING, SWIVEL, WHIRLING, PIVOT, FICKLE, REVOLVE, WESTERLY, COMPASS]

  cuckoo:
    name: Cuckoo Clock
    blurb: Right twice a day, and insufferable about it.
    sprite: cuckoo
    act: summit
    health: 90
    guards:
      - {name: Mainspring, symbol: spiral, when: {chanted: true}, strength: 4}
      - {name: Two Notes, symbol: note, when: {doubled_letter: true}}
      - {name: Tick Tock, symbol: hourglass, when: {holds: [C, K]}}
    traits:
      - name: On the Hour
        when: {event: enemy_word, length_is: chant_letter}
        effects: {multiply: 3}
    pattern:
      - {damage: 12, words: [TICK, COGS, WIND, GEAR, HOUR, DIAL, TOCK, WHIR]}
      - {damage: 18, words: [CHIME, CLANG, ALARM, CLOCK, GONGS, WATCH, PEALS, TWANG]}
      - damage: 68
        deadly: true
        words: [CUCKOO, STRIKE, TWELVE, WEIGHT, SPRING, MINUTE, HAMMER, WAKEUP, TOLLED, NOONDAY, STROKE, MIDNIGHT]

  kite:
    name: Dragon Kite
    blurb: A free spirit, with strings attached.
    sprite: kite
    act: summit
    health: 85
    guards:
      - {name: String, symbol: anchor, when: {chain: true}}
      - {name: Tail, symbol: feather, when: {ends_with: [G, L, Y]}}
      - {name: Updraught, symbol: spiral, when: {longer: true}}
    traits:
      - name: Strings Attached
        when: {event: enemy_word, chain: true}
        effects: {multiply: 3}
    pattern:
      - damage: 50
        deadly: true
        words: [SWOOPING, PLUMMET, NOSEDIVE, PLUNGE, HURTLE, DIVING, LOOPING, SKYWARD, SOARED, STOOP, SAILED, DOWNWIND]
      - damage: 13
        effects: {give: {weakness: 2}}
        words: [TANGLE, KNOTTED, RIBBON, SNAGGING, TWINE, TETHER, ENSNARE, BOWLINE]

  amphisbaena:
    name: The Amphisbaena
    blurb: Is in two minds about you. Both are hungry.
    sprite: amphisbaena
    act: summit
    elite: true
    height: 1.2
    health: 160
    teeth: 5
    guards:
      - {name: Both Heads, symbol: ring, when: {same_ends: true}}
      - {name: This Head, symbol: fang, when: {starts_with: [A, E, I, O, U]}}
      - {name: That Head, symbol: fang, when: {ends_with: [A, E, I, O, U]}}
    traits:
      - name: Heads Agree
        when: {event: enemy_word, same_ends: true}
        effects: {multiply: 4}
      - name: Heads Argue
        when: {event: enemy_word, same_ends: false}
        effects: {take: {strength: 4}}
    pattern:
      - damage: 18
        effects: {poison: 7}
        words: [TOXICANT, SERPENTS, SNAKES, DREADED, GNAWING, THREAT, ENTWINE, HOGWASH]
      - damage: 78
        deadly: true
        words: [RETORTER, GRIPPING, SQUEEZES, DEVOURED, ENVELOPE, TWIST, CYNIC, MAXIMUM, ENTICE, ERASE, SEIZES, TAUNT]

  griffin:
    name: Chief Examiner Griffin
    blurb: Has never given full marks, or seen the need.
    sprite: griffin
    act: summit
    elite: true
    height: 1.2
    health: 145
    teeth: 4
    guards:
      - {name: Oral Exam, symbol: note, when: {chanted: true}, strength: 4}
      - {name: Essay, symbol: scroll, when: {min_length: 7}}
      - {name: Hard Question, symbol: star, when: {tile: {min_value: 3}}}
    traits:
      - name: Must Try Harder
        when: {event: enemy_word, not: {tile: {min_value: 3}}}
        effects: {multiply: 0.25}
    pattern:
      - damage: 21
        effects: {retype: {whose: enemy, typed: true, to: NEUTRAL, count: 3}}
        words: [MARKING, QUIBBLE, DEMERIT, ADEQUATE, MEDIOCRE, QUIZZING, JUDGED, RUBRIC]
      - {damage: 31, words: [TALONS, RAKING, SWOOPING, MAULED, WINGSPAN, SCREECH, POUNCE, BEAKED]}
      - damage: 104
        deadly: true
        words: [FINALS, FLUNKED, EXPELLED, VERDICT, FAILURE, DISMISSAL, RESULTS, EXAMINE, RESIT, GRADES, THESIS, HONOUR]
