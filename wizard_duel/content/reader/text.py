"""A file's bytes as text, within limits."""

from json import detect_encoding
from pathlib import Path

from yaml.reader import Reader

from wizard_duel.content.reader.problems import quoted, refuse
from wizard_duel.messages import tr

MAX_FILE_BYTES = 5_000_000


def decode(data: bytes, file: Path) -> str:
    """Reads UTF-8, UTF-16 or UTF-32, which YAML tells apart as JSON does. Raises `ContentError`."""
    try:
        text = data.decode(detect_encoding(data))
    except UnicodeDecodeError as error:
        message = tr("the file's encoding is not UTF-8: save it again, choosing UTF-8")
        refuse(file, data.count(b"\n", 0, error.start) + 1, message)
    if found := Reader.NON_PRINTABLE.search(text):
        message = tr("remove the control character {found}", found=quoted(found[0]))
        refuse(file, text.count("\n", 0, found.start()) + 1, message)
    return text
