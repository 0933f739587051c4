"""Turns functions into the keys of a spec, so that a key is defined in one place."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import Field, dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, get_origin

from pydantic import SerializerFunctionWrapHandler, model_serializer

from wizard_duel.engine.fields import Spec
from wizard_duel.engine.language.wording import Wording
from wizard_duel.merge_mode import MergeMode


@dataclass(frozen=True, eq=False)
class KeyDefinition:
    name: str
    annotation: Any
    default: Any
    about: str
    says: Wording
    examples: Sequence[Any]
    """Values as YAML would give them: the first for the reference, and all for the property tests."""


def key_parts(function: Callable[..., Any], default: Any) -> tuple[str, Any, Any, str]:
    """The name, type, default and description of a function's key, whose value is its second argument."""
    annotation = list(function.__annotations__.values())[1]
    if get_origin(annotation) is tuple:
        default = ()
    elif default is None:
        annotation = annotation | None
    return function.__name__.rstrip("_"), annotation, default, " ".join((function.__doc__ or "").split())


class SparseSpec(Spec):
    """A spec with many keys, of which few are ever given."""

    # A mod's condition or effects replace the game's whole, since a mix of the two would be neither's rule.
    layering = MergeMode.WHOLE
    defaults: dict[str, Any]

    def __init__(self, **values: Any) -> None:
        if unknown := values.keys() - self.defaults.keys():
            raise TypeError(f"{type(self).__name__} has no key {min(unknown)}")
        vars(self).update(values)
        self.__post_init__()

    def __post_init__(self) -> None:
        """Checks what no single value can tell."""

    @cached_property
    def given(self) -> dict[str, Any]:
        """The values that differ from their defaults, in the order in which the keys are defined."""
        values = vars(self)
        return {
            name: values[name]
            for name, default in self.defaults.items()
            if values.get(name, default) != default
        }

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.given == self.given

    def __hash__(self) -> int:
        return hash(tuple(self.given))

    def __repr__(self) -> str:
        return (
            f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self.given.items())})"
        )

    @model_serializer(mode="wrap")
    def _only_given(self, serialize: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]  # noqa: ANN202 (a return type would replace the schema)
        return {name: value for name, value in serialize(self).items() if name in self.given}

    if TYPE_CHECKING:
        __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

        def __getattr__(self, name: str) -> Any: ...


SomeSparse = TypeVar("SomeSparse", bound=SparseSpec)


def made_of(keys: Iterable[KeyDefinition]) -> Callable[[type[SomeSparse]], type[SomeSparse]]:
    """Makes a class a dataclass with a field for each key. It writes no methods, since `not` is a key."""

    def add_fields(spec: type[SomeSparse]) -> type[SomeSparse]:
        spec.defaults = {key.name: key.default for key in keys}
        spec.__annotations__ = {key.name: key.annotation for key in keys}
        for key in keys:
            setattr(spec, key.name, field(default=key.default, metadata={"description": key.about}))
        return dataclass(spec, init=False, repr=False, eq=False, frozen=True)

    return add_fields
