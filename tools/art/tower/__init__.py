"""Pictures in the characters' style for the road between duels: emblems, vignettes and the shopkeeper."""
