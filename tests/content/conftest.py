from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image

from wizard_duel.cli import main
from wizard_duel.content.loading import load_content
from wizard_duel.content.reader.problems import ContentError


@pytest.fixture
def write(tmp_path):
    """Writes text or bytes to a file under the test's folder."""

    def write(data, name="mod/mod.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return path

    return write


@pytest.fixture
def install(write):
    return lambda name, data: write(data, f"home/mods/{name}")


@pytest.fixture
def paint(write):
    def paint(name, size=(8, 8), kind="PNG"):
        path = write(b"", name)
        Image.new("1", size).save(path, kind)
        return path

    return paint


@pytest.fixture
def png():
    def png(size):
        Image.new("RGB", size, "green").save(data := BytesIO(), "PNG")
        return data.getvalue()

    return png


@pytest.fixture
def pack(write):
    """Writes a zip of these files."""

    def pack(files, name="mod/pack.zip"):
        with ZipFile(path := write(b"", name), "w", ZIP_DEFLATED) as archive:
            for inside, data in files.items():
                archive.writestr(inside, data)
        return path

    return pack


@pytest.fixture
def load(write):
    """The content with each text laid over it as a mod."""
    return lambda *texts: load_content([write(text, f"mod/{n}.yaml") for n, text in enumerate(texts)])


@pytest.fixture
def problems(load):
    def problems(*texts):
        with pytest.raises(ContentError) as refusal:
            load(*texts)
        return [problem for problem in refusal.value.problems if not problem.warning]

    return problems


@pytest.fixture
def run(capsys):
    """A command's exit status, stdout and stderr."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return (status, *capsys.readouterr())

    return run
