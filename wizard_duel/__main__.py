import sys

from wizard_duel.cli import main

if __name__ == "__main__":
    sys.exit(main())
