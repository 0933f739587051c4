"""Free, daily and hosted duels, players, replays and the grimoire."""
