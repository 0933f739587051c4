"""Learns to beat `novice` with numpy alone: a linear softmax policy, trained by REINFORCE with Adam.

pip install -e ".[learn]"
python examples/learn.py [DUELS]
"""

import sys

import numpy as np
from numpy.typing import NDArray

import wizard_duel

Array = NDArray[np.float64]

BATCH, RATE, TEST_DUELS = 10, 0.1, 300

content = wizard_duel.load_content()
env = wizard_duel.env(content.setup("aldric", "aldric"), bots={"b1": content.bot("novice")})
# The parts about the word being spelled are enough to beat a beginner.
SEEN = slice(env.layout["length"].start, env.layout["preview"].stop)
rng = np.random.default_rng(1)


def play(weights: Array) -> tuple[float, float, Array]:
    """One duel: its reward, the lead in health at its end, and the gradient of its choices' log chance."""
    env.reset()
    gradient = np.zeros_like(weights)
    while True:
        observation, reward, over, _, _ = env.last()
        if over:
            own, rival = (each.health / each.max_health for each in env.duel.wizards.values())
            return reward, own - rival, gradient
        seen = observation["observation"][SEEN]
        scores = np.where(observation["action_mask"], weights @ seen, -np.inf)
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        action = int(np.argmax(scores + rng.gumbel(size=len(scores))))
        gradient -= np.outer(chances, seen)
        gradient[action] += seen
        env.step(action)


def win_rate(weights: Array, duels: int) -> float:
    env.reset(seed=2)
    return sum(play(weights)[0] + 1 for _ in range(duels)) / (2 * duels)


def train(weights: Array, duels: int) -> None:
    env.reset(seed=1)
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    for step in range(1, duels // BATCH + 1):
        _, leads, gradients = map(np.array, zip(*(play(weights) for _ in range(BATCH)), strict=True))
        # A beginner nearly always loses, so it learns from how narrowly.
        gradient = np.tensordot(leads - leads.mean(), gradients, 1)
        mean += 0.1 * (gradient - mean)
        square += 0.01 * (gradient**2 - square)
        weights += RATE * mean / (1 - 0.9**step) / (np.sqrt(square / (1 - 0.99**step)) + 1e-8)


def main(duels: int = 1000) -> None:
    weights = np.zeros((len(env.actions), SEEN.stop))
    print(f"Before: wins {win_rate(weights, min(duels, TEST_DUELS)):.1%} against novice")
    train(weights, duels)
    print(f"After {duels:,} duels: wins {win_rate(weights, min(duels, TEST_DUELS)):.1%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
