"""The campaign's section of the content."""

from collections.abc import Iterator
from dataclasses import dataclass

from wizard_duel.content.references import Reference
from wizard_duel.engine.fields import Spec


@dataclass(frozen=True)
class CampaignSpec(Spec):
    """The Tower."""

    def references(self) -> Iterator[Reference]:
        """Every name in this section that must exist elsewhere, with paths from the top of the file."""
        yield from ()
