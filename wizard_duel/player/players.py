"""The people who share a computer.

The first player's files are in the user folder itself, where releases without players kept them, so nothing
is ever moved. Each later player has a numbered folder in `players`. A name never becomes a path.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import Any

from wizard_duel.engine.levels import DEFAULT_LEVEL, Person, PlayerLevel
from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr
from wizard_duel.paths import UserFolder
from wizard_duel.player.names import MAX_NAME_LENGTH, checked_name, name_key
from wizard_duel.player.profile import Profile
from wizard_duel.storage import BackedUpFile, Format, Store, locked

MAX_PLAYERS = 200
PORTRAITS = ("pip", "isolde", "bramble", "cinder", "rook", "jinx", "zahir", "vesper", "aldric", "morwen")
_FIRST = 1


@dataclass(frozen=True)
class PlayerDetails:
    """What `player.json` holds."""

    name: str = ""
    """Empty until the player gives one."""
    portrait: str = ""
    """A bundled sprite's name. Empty until the player picks one."""
    level: PlayerLevel | None = None
    """None while the player follows the level that their results suggest."""
    family_words: bool = False
    removed: bool = False
    last_chosen: int = 0
    """A counter, which is highest for the player who was chosen last."""


PLAYER = Format("player", 1, PlayerDetails, checksum_since=1)


@dataclass(frozen=True)
class Player:
    number: int
    """It identifies the player, whatever their name becomes."""
    profile: Profile
    details: PlayerDetails

    @property
    def name(self) -> str:
        return self.details.name or tr("Player {number}", number=self.number)

    @property
    def portrait(self) -> str:
        return self.details.portrait or PORTRAITS[(self.number - _FIRST) % len(PORTRAITS)]

    @property
    def level(self) -> PlayerLevel:
        return self.details.level or self.suggested_level or DEFAULT_LEVEL

    @cached_property
    def suggested_level(self) -> PlayerLevel | None:
        # The grimoire needs the content, which choosing a player should not wait for.
        from wizard_duel.player.suggested_level import suggested_level

        return suggested_level(self.profile)

    @property
    def family_words(self) -> bool:
        return self.details.family_words

    def person(self, *, named: bool = True) -> Person:
        return Person(self.name if named else "", self.level, self.family_words)


class Players:
    """Reads the disk on each call, as another window may have changed it. A failed change raises."""

    def __init__(self, shared: UserFolder) -> None:
        self._shared = shared
        self._folder = shared.root / "players"
        self._notices: list[str] = []

    def take_notices(self) -> list[str]:
        """What the user should be told about files that were found damaged since the last call."""
        notices, self._notices = list(dict.fromkeys(self._notices)), []
        return notices

    def all(self) -> list[Player]:
        """Those who are not removed, by name. Never empty."""
        everyone = self._everyone()
        present = [each for each in everyone if not each.details.removed] or everyone[:1]
        return sorted(present, key=lambda each: name_key(each.name))

    def removed(self) -> list[Player]:
        return [each for each in self._everyone() if each.details.removed]

    def last(self) -> Player:
        return max(self.all(), key=lambda each: (each.details.last_chosen, -each.number))

    def of(self, profile: Profile) -> Player:
        """The owner of a profile, with their details as they are now."""
        number = int(profile.folder.name) if profile.folder.parent == self._folder else _FIRST
        details, notices = Store(profile.player_file, PLAYER, PlayerDetails).read()
        self._notices += notices
        return Player(number, profile, details)

    def find(self, name: str) -> Player | None:
        key = name_key(checked_name(name))
        return next((each for each in self.all() if name_key(each.name) == key), None)

    def find_or_add(self, name: str) -> Player:
        """In a user folder that nobody has used, the name goes to the first player."""
        if found := self.find(name):
            return found
        with locked(self._folder):
            if found := self.find(name):
                return found
            if self._is_unused():
                return self._write(self._numbered(_FIRST), lambda _: PlayerDetails(checked_name(name)))
            return self._add(PlayerDetails(checked_name(name)))

    def add(self, name: str, **details: Any) -> Player:
        """`details` are fields of `PlayerDetails`."""
        with locked(self._folder):
            return self._add(PlayerDetails(self._free_name(name), **details))

    def change(self, player: Player, **details: Any) -> Player:
        with locked(self._folder):
            if "name" in details:
                details["name"] = self._free_name(details["name"], player)
            return self._write(player, lambda old: replace(old, **details))

    def choose(self, player: Player) -> Player:
        """Makes them the last player."""
        last = self.last()
        if last.number == player.number:
            return last
        return self.change(player, last_chosen=last.details.last_chosen + 1)

    def remove(self, player: Player) -> None:
        """Hides the player. Their files stay, so that `restore` can undo it."""
        with locked(self._folder):
            if all(each.number == player.number for each in self.all()):
                raise WizardDuelError(tr("The only player can't be removed."))
            self._write(player, lambda old: replace(old, removed=True, last_chosen=0))

    def restore(self, player: Player) -> Player:
        """If someone has taken their name meanwhile, they get a number after it."""
        with locked(self._folder):
            name = player.details.name
            if self.find(player.name):
                numbered = (f"{player.name[: MAX_NAME_LENGTH - 4].rstrip()} {n}" for n in count(2))
                name = next(each for each in numbered if not self.find(each))
            return self._write(player, lambda old: replace(old, name=name, removed=False))

    def _everyone(self) -> list[Player]:
        """By number. A folder counts even if its `player.json` is missing."""
        names = {path.name for path in self._folder.glob("[1-9]*") if path.is_dir()}
        numbers = {int(name) for name in names if name.isascii() and name.isdigit()}
        return [self._numbered(number) for number in sorted({_FIRST, *numbers})]

    def _numbered(self, number: int) -> Player:
        folder = self._shared.root if number == _FIRST else self._folder / str(number)
        return self.of(Profile(folder, self._shared))

    def _is_unused(self) -> bool:
        shared = (self._shared.mods, self._shared.reports)
        return all(path in shared or path.suffix == ".lock" for path in self._shared.root.iterdir())

    def _free_name(self, name: str, owner: Player | None = None) -> str:
        holder = self.find(name)
        if holder and not (owner and owner.number == holder.number):
            raise WizardDuelError(tr("There is already a player called {name}.", name=holder.name))
        return checked_name(name)

    def _add(self, details: PlayerDetails) -> Player:
        if len(self.all()) >= MAX_PLAYERS:
            raise WizardDuelError(
                tr("There are {limit} players already, which is the most.", limit=MAX_PLAYERS)
            )
        return self._write(self._numbered(self._everyone()[-1].number + 1), lambda _: details)

    def _write(self, player: Player, edit: Callable[[PlayerDetails], PlayerDetails]) -> Player:
        file = BackedUpFile(player.profile.player_file, PLAYER)
        with locked(file.path):
            details = edit(file.recover(self._notices) or PlayerDetails())
            file.write(details, self._notices)
        return replace(player, details=details)


def player_of(profile: Profile) -> Player:
    return Players(profile.shared).of(profile)
