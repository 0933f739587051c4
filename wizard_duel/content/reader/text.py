"""A file's bytes as text, within limits."""

from pathlib import Path

from yaml.reader import Reader, ReaderError

from wizard_duel.content.reader.problems import quoted, refuse

MAX_FILE_BYTES = 5_000_000

_ENCODING = "the file's encoding is not UTF-8: save it again, choosing UTF-8"


class _Decoder(Reader):
    """PyYAML's own decoding, leaving control characters to be reported with their line."""

    def check_printable(self, data: str) -> None:
        pass


def decode(data: bytes, file: Path) -> str:
    """Reads UTF-8, or UTF-16 with its byte-order mark. Raises `ContentError`."""
    try:
        text: str = _Decoder(data).buffer.removesuffix("\0").removeprefix("\ufeff")
    except ReaderError as error:
        refuse(file, data.count(b"\n", 0, error.position) + 1, _ENCODING)
    if found := Reader.NON_PRINTABLE.search(text):
        cause = _ENCODING if found[0] == "\0" else f"remove the control character {quoted(found[0])}"
        refuse(file, text.count("\n", 0, found.start()) + 1, cause)
    return text
