# Counterparts of the wizards' rules that lean on English, and health that evens the roster in German.
wizards:
  cinder:
    traits:
      - name: Kindling
        when: {starts_with: [B, F, K]}
        effects: {damage_percent: 40, burn: 1}
  vesper:
    health: 115
    traits:
      - name: Last Rites
        when: {ends_with: [D, G, R]}
        effects: {damage_percent: 25, drain_percent: 25}
  rook:
    health: 114
    traits:
      - name: Shiny Things
        when: {holds: [J, K, Q, V, X, Y, Z, Ä, Ö, Ü]}
        per: held
        effects: {power: 6}
  bramble:
    traits:
      - name: New Growth
        when: {ends_with: [ER, IG, ST, UNG]}
        effects: {damage_percent: 30, heal: 3}
  aldric: {health: 98}
  isolde: {health: 111}
