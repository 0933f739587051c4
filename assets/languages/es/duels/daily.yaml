# The daily twists for Spanish words. They are those of assets/duels/daily.yaml, but for Seeing Double.
twists:
  - name: Lipogram
    text: Nobody may spell with E.
    traits: [{name: Lipogram, when: {event: always}, effects: {forbid: [E]}}]
  - name: Feeding Time
    text: Words for animals and food deal ×3 damage.
    traits:
      - {name: Feeding Time, when: {in_list: [animal, food]}, effects: {multiply: 3}}
  - name: Two Against One
    text: You face two rivals, each at a third of their health.
    rivals: 2
    rival_health_percent: 33
  - name: Telegram
    text: Words of three or four letters hit twice as hard.
    traits: [{name: Telegram, when: {max_length: 4}, effects: {multiply: 2}}]
  - name: Cathedral
    text: Chants land for ×4 damage, but losing a third of their letters shatters them.
    rules: {chant_multiplier: 4.0, shatter_percent: 33}
  - name: Short Rations
    text: Every bank holds six tiles. Use them all for the bonus.
    wizards: {bank_size: 6}
  - name: Daisy Chain
    text: A word that starts with the last letter of your word before hits twice as hard.
    traits: [{name: Daisy Chain, when: {chain: true}, effects: {multiply: 2}}]
  - name: Dry Tinder
    text: Every cast earns a spark, and a wizard may hold three.
    rules: {spark_length: 3, max_sparks: 3}
  - name: Closing Time
    text: Sudden death begins in the third round.
    rules: {sudden_death_round: 3}
  - name: Paintbox
    text: Every tile is coloured.
    wizards: {letter_weights: {ATK+: 3, FIRE: 2, FROST: 2, POISON: 2, STORM: 1, DEF+: 1, HEAL: 1}}
  - name: Doubles
    text: You play two wizards against two.
    allies: 1
    rivals: 2
  - name: Singular
    text: A word that ends in S costs its speller 10 health.
    traits: [{name: Singular, when: {ends_with: [S]}, effects: {self_damage: 10}}]
  - name: Lucky Dip
    text: Letters come blindly from a bag, with no care for what they spell.
    wizards: {refill: bag}
  - name: Seeing Double
    text: A word with CH, GU, LL, QU or RR drains half of its damage as health.
    traits: [{name: Seeing Double, when: {holds: [CH, GU, LL, QU, RR]}, effects: {drain_percent: 50}}]
