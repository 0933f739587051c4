"""Files that a command writes."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Names `path` in any failure to write it."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        message = tr("{path}: can't be written: {reason}", path=path, reason=error.strerror)
        raise WizardDuelError(message) from None
