from wizard_duel.referee.players import Players


def play_out(duel):
    """Plays a duel of computer players to its end."""
    players = Players(duel.setup)
    while not duel.over:
        players.play(duel)
