import gc

import pytest
from hypothesis import HealthCheck, Phase, settings

from tests.pseudo_language import PseudoTranslations
from wizard_duel.content.loading import load_content
from wizard_duel.messages import use_translations
from wizard_duel.translations import SOURCE_LANGUAGE, bundled_translations

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    # Examples are made from seeds, and a smaller seed is no simpler.
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# At the default of 700, a quarter of some tests' time goes on searching the loaded content for cycles.
gc.set_threshold(50_000)


def pytest_collection_finish():
    """What has been imported lasts as long as the process, so the collector need not search it."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets a user folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("WIZARD_DUEL_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """A test that hosts a duel in the window listens on no network."""
    monkeypatch.setenv("WIZARD_DUEL_LISTEN", "127.0.0.1")


@pytest.fixture(scope="session")
def content():
    return load_content()


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    # Loaded content is cached for each translations object, so a new one would have every test load it again.
    use_translations(bundled_translations(SOURCE_LANGUAGE))


@pytest.fixture
def pseudo_language():
    use_translations(PseudoTranslations())
