"""The order in which mods are laid: as they come, except that each waits for those that it requires."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from wizard_duel.content.files.disk import folded
from wizard_duel.content.layers.sources import ModSource
from wizard_duel.content.reader.problems import Problem, nearest, quoted


class Requirements:
    def __init__(self, sources: Sequence[ModSource], turned_off: Sequence[ModSource] = ()) -> None:
        self._sources = sources
        self._on, self._off = _by_name(sources), _by_name(turned_off)

    def in_order(self) -> Iterator[ModSource]:
        """Those in a circle, and those that wait for them, come last."""
        waiting = dict.fromkeys(self._sources)
        while waiting:
            ready = (each for each in waiting if waiting.keys().isdisjoint(self._direct(each)))
            yield (source := next(ready, next(iter(waiting))))
            del waiting[source]

    def chains(self, source: ModSource) -> dict[ModSource, tuple[ModSource, ...]]:
        """All that `source` builds on, however indirectly, each with the shortest way to it."""
        found: dict[ModSource, tuple[ModSource, ...]] = {}
        ways: list[tuple[ModSource, ...]] = [(source,)]
        for way in ways:
            for required in self._direct(way[-1]):
                if required not in found:
                    found[required] = (*way, required)
                    ways.append(found[required])
        return found

    def unmet(self, source: ModSource, loaded: Collection[ModSource]) -> Iterator[Problem]:
        if not source.header:
            return
        path, circle = ("mod", "requires"), self.chains(source).get(source)
        if circle:
            names = ", which requires ".join(each.title for each in circle[1:])
            message = f"these mods go round in a circle: {source.title} requires {names}"
            yield source.header.find(path).problem(path, message)
            return
        for at, name in enumerate(source.manifest.requires):
            if not any(each in loaded for each in self._on.get(folded(name), ())):
                message = f"it requires the mod {quoted(name)}, which {self._absence(name)}"
                yield source.header.find((*path, at)).problem(path, message)

    def twins(self, source: ModSource, loaded: Collection[ModSource]) -> Iterator[Problem]:
        """Warns of another copy of the same mod."""
        name = source.manifest.name
        for other in self._on.get(folded(name), ()) if name else ():
            if source.header and other in loaded and other.manifest.name and other.place != source.place:
                message = f"{_copy(other)} is also called {quoted(name)}, and {_copy(source)} is laid over it"
                yield source.header.section("mod").problem(
                    ("mod",), f"{message}: keep only one", warning=True
                )

    def _direct(self, source: ModSource) -> list[ModSource]:
        return [each for name in source.manifest.requires for each in self._on.get(folded(name), ())]

    def _absence(self, name: str) -> str:
        if folded(name) in self._on:
            return "is broken"
        if folded(name) in self._off:
            return "is turned off"
        match = nearest(name, (each.title for each in self._sources))
        return f"is missing: did you mean {match}?" if match else "is missing: put it in the mods folder"


def _copy(source: ModSource) -> str:
    return f"{source.name} (version {source.manifest.version})" if source.manifest.version else source.name


def _by_name(sources: Sequence[ModSource]) -> dict[str, list[ModSource]]:
    """A mod answers to the name that it gives itself, and to its file's if no other has taken that."""
    own, by_file = defaultdict(list), defaultdict(list)
    for source in sources:
        if source.manifest.name:
            own[folded(source.manifest.name)].append(source)
        for name in {folded(source.name), folded(source.path.stem)}:
            by_file[name].append(source)
    return {**by_file, **own}
