"""Computer players, and the advice that people get from the same judgement."""
