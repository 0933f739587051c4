campaign:
  potions:
    tonic: {name: Tonic, color: "#f58fc0", effects: {restore_percent: 30}}
