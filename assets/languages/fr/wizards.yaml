# Counterparts of the wizards' rules that lean on English, and health that evens the roster in French.
wizards:
  vesper:
    health: 111
    traits:
      - name: Last Rites
        when: {ends_with: [R, X, Z]}
        effects: {damage_percent: 25, drain_percent: 25}
  rook:
    health: 110
    traits:
      - name: Shiny Things
        when: {holds: [B, G, J, K, Q, V, W, X, Y, Z]}
        per: held
        effects: {power: 6}
  bramble:
    traits:
      - name: New Growth
        when: {ends_with: [ER, EZ, ANT, ENT]}
        effects: {damage_percent: 30, heal: 3}
  morwen:
    health: 103
    traits:
      - name: Vowel Broth
        when: {min_vowels: 4}
        effects: {poison: 3}
  aldric: {health: 97}
  isolde: {health: 115}
  basalt: {health: 109}
  pip: {health: 120}
  jinx: {health: 123}
