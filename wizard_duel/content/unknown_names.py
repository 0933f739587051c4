"""The message for an unknown name, for each kind of thing that content can refer to."""

from wizard_duel.content.reader.problems import quoted
from wizard_duel.messages import Message

_BY_KIND = {
    "act": Message("there is no act called {name}"),
    "AI": Message("there is no AI called {name}"),
    "arena": Message("there is no arena called {name}"),
    "curse": Message("there is no curse called {name}"),
    "fighter": Message("there is no fighter called {name}"),
    "letter type": Message("there is no letter type called {name}"),
    "list": Message("there is no list called {name}"),
    "monster": Message("there is no monster called {name}"),
    "music": Message("there is no music called {name}"),
    "picture": Message("there is no picture called {name}"),
    "potion": Message("there is no potion called {name}"),
    "relic": Message("there is no relic called {name}"),
    "sprite": Message("there is no sprite called {name}"),
    "status": Message("there is no status called {name}"),
    "symbol": Message("there is no symbol called {name}"),
    "wizard": Message("there is no wizard called {name}"),
}
_OTHER = Message("there is nothing called {name}")


def no_such(kind: str, name: str) -> str:
    return _BY_KIND.get(kind, _OTHER)(name=quoted(name))
