"""The order in which mods are applied: as listed, except that each follows those that it requires."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from wizard_duel.content.files.disk import folded_name
from wizard_duel.content.layers.sources import ModSource
from wizard_duel.content.reader.problems import Problem, did_you_mean, quoted
from wizard_duel.messages import tr


class ModRequirements:
    def __init__(self, sources: Sequence[ModSource], turned_off: Sequence[ModSource] = ()) -> None:
        self._sources = sources
        self._on, self._off = _by_name(sources), _by_name(turned_off)

    def in_order(self) -> Iterator[ModSource]:
        """Mods whose requirements form a cycle, and those that require them, come last."""
        waiting = dict.fromkeys(self._sources)
        while waiting:
            ready = (each for each in waiting if waiting.keys().isdisjoint(self._direct(each)))
            yield (source := next(ready, next(iter(waiting))))
            del waiting[source]

    def chains(self, source: ModSource) -> dict[ModSource, tuple[ModSource, ...]]:
        """All that `source` builds on, however indirectly, each with the shortest chain to it."""
        found: dict[ModSource, tuple[ModSource, ...]] = {}
        chains: list[tuple[ModSource, ...]] = [(source,)]
        for chain in chains:
            for required in self._direct(chain[-1]):
                if required not in found:
                    found[required] = (*chain, required)
                    chains.append(found[required])
        return found

    def unmet(self, source: ModSource, loaded: Collection[ModSource]) -> Iterator[Problem]:
        if not source.header:
            return
        path, circle = ("mod", "requires"), self.chains(source).get(source)
        if circle:
            names = " -> ".join(each.title for each in circle)
            message = tr("these mods require each other in a circle: {names}", names=names)
            yield source.header.find(path).problem(path, message)
            return
        for at, name in enumerate(source.manifest.requires):
            if not any(each in loaded for each in self._on.get(folded_name(name), ())):
                yield source.header.find((*path, at)).problem(path, self._absence(name))

    def duplicates(self, source: ModSource, loaded: Collection[ModSource]) -> Iterator[Problem]:
        """Warns of another copy of the same mod."""
        name = source.manifest.name
        for other in self._on.get(folded_name(name), ()) if name else ():
            if (
                source.header
                and other in loaded
                and other.manifest.name
                and other.real_path != source.real_path
            ):
                earlier, later = _copy(other), _copy(source)
                message = tr(
                    "{earlier} is also called {name}, and {later} is applied over it: keep only one",
                    earlier=earlier,
                    name=quoted(name),
                    later=later,
                )
                yield source.header.section("mod").problem(("mod",), message, warning=True)

    def _direct(self, source: ModSource) -> list[ModSource]:
        return [each for name in source.manifest.requires for each in self._on.get(folded_name(name), ())]

    def _absence(self, name: str) -> str:
        if folded_name(name) in self._on:
            return tr("it requires the mod {name}, which is broken", name=quoted(name))
        if folded_name(name) in self._off:
            return tr("it requires the mod {name}, which is turned off", name=quoted(name))
        advice = did_you_mean(name, (each.title for each in self._sources)) or tr("put it in the mods folder")
        return tr("it requires the mod {name}, which is missing: {advice}", name=quoted(name), advice=advice)


def _copy(source: ModSource) -> str:
    version = source.manifest.version
    return tr("{name} (version {version})", name=source.name, version=version) if version else source.name


def _by_name(sources: Sequence[ModSource]) -> dict[str, list[ModSource]]:
    """A mod is found by the name that it gives itself, and by its file's if no other has taken that."""
    own, by_file = defaultdict(list), defaultdict(list)
    for source in sources:
        if source.manifest.name:
            own[folded_name(source.manifest.name)].append(source)
        for name in {folded_name(source.name), folded_name(source.path.stem)}:
            by_file[name].append(source)
    return {**by_file, **own}
