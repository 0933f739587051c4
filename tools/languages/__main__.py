"""Updates or checks a bundled language: `python -m tools.languages update|check CODE [AREA...]`."""

import argparse
import sys

from tools.languages import catalogues, counterparts
from wizard_duel.errors import WizardDuelError
from wizard_duel.translations import catalogue_files


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["update", "check"])
    parser.add_argument("code")
    parser.add_argument("areas", nargs="*", help=f"only these catalogues: {', '.join(catalogues.AREAS)}")
    args = parser.parse_args()
    if unknown := set(args.areas) - catalogues.AREAS.keys():
        parser.error(f"there is no area {min(unknown)}")
    areas = args.areas or list(catalogues.AREAS)
    if args.action == "update":
        for file in catalogues.update(args.code, areas):
            print(
                f"{file.fpath}: {len(file)} texts, {len(file) - len(file.translated_entries())} to translate"
            )
        return 0
    faults = list(catalogues.faults(args.code, areas)) if args.areas or catalogue_files(args.code) else []
    if not args.areas:
        faults += counterparts.faults(args.code)
        for note in counterparts.notes(args.code):
            print(f"note: {note}")
    print(*faults, f"{len(faults)} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except WizardDuelError as error:
        sys.exit(str(error))
