"""The Tower, the daily duel and the tutorial, without graphics."""
