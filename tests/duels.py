from wizard_duel.referee.computer_players import ComputerPlayers


def play_out(duel):
    """Plays a duel of computer players to its end."""
    players = ComputerPlayers(duel.setup)
    while not duel.over:
        players.play(duel)
