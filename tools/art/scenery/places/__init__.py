"""The backdrops between duels. A map is busy at its edges and calm where the road runs."""
