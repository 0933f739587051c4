"""One wizard, monster or boss against the roster."""

from math import ceil
from random import Random

from wizard_duel.content.schema.content import Content
from wizard_duel.engine.specs import Entrant
from wizard_duel.errors import WizardDuelError
from wizard_duel.matches.batches import Pairing
from wizard_duel.matches.league import pairing_seed
from wizard_duel.messages import tr

MEASURING_AI = "adept"
"""With one AI in both seats, a win rate measures the wizard and not its player."""


def against_the_roster(
    content: Content, entrant: Entrant, matches: int, seed: int, ai: str = MEASURING_AI
) -> tuple[list[Pairing], int]:
    """Pairings that share out about `matches`, and how many each gets. A large roster is sampled."""
    rivals = [wizard_id for wizard_id in content.wizards if wizard_id != entrant.id]
    if not rivals:
        raise WizardDuelError(tr("{id} is the only wizard in the roster, so it has no rival", id=entrant.id))
    pairs = ceil(matches / 2)
    rivals = Random(seed).sample(rivals, min(len(rivals), pairs))
    pairings = [
        Pairing(
            content.setup([entrant], [content.entrant(rival, ai)]),
            pairing_seed(seed, entrant.id, rival),
        )
        for rival in rivals
    ]
    return pairings, 2 * round(pairs / len(rivals))
