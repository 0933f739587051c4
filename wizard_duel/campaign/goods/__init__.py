"""What a party can gain and lose between duels."""
