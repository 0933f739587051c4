"""Reads a mod's gettext catalogues."""

from collections.abc import Sequence
from gettext import NullTranslations
from pathlib import Path
from typing import NamedTuple

from wizard_duel.content.files.budget import OverBudgetError, ReadingBudget
from wizard_duel.content.files.packs import ModPack
from wizard_duel.content.reader.problems import ContentError, Problem, quoted
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr
from wizard_duel.translations import compiled, foreign_slots, parse_catalogue


class ModTexts(NamedTuple):
    translations: NullTranslations
    warnings: tuple[Problem, ...]


def read_texts(files: Sequence[Path], pack: ModPack) -> ModTexts:
    """A file or a text that has a fault is left out, with a warning."""
    catalogues, budget, faults = [], ReadingBudget(), list[tuple[Path, int, str]]()
    for file in files:
        try:
            if pack.locate(file.name, file) is None:
                raise WizardDuelError(pack.outside(file.name))
            catalogue = parse_catalogue(budget.read_text(file))
            compiled([catalogue])
        except ContentError as error:
            faults += [(file, each.line, each.message) for each in error.problems]
        except OverBudgetError as limit:
            faults.append((file, 1, tr("the mod is over the limit of {limit}", limit=limit)))
        except WizardDuelError as error:
            faults.append((file, 1, str(error)))
        else:
            catalogues.append(catalogue)
            for entry in catalogue:
                if foreign := foreign_slots(entry):
                    message = tr(
                        "this translation is not used, since the English text has no {slot}",
                        slot=quoted(min(foreign)),
                    )
                    faults.append((file, entry.linenum or 1, message))
    return ModTexts(compiled(catalogues), tuple(Problem(*each, warning=True) for each in faults))
