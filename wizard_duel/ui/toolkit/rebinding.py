"""Giving a command another key or button, such that nothing else is left without one."""

from itertools import product

from wizard_duel.errors import WizardDuelError
from wizard_duel.messages import tr
from wizard_duel.ui.toolkit.bindings import Bindings, Press
from wizard_duel.ui.toolkit.commands import DEFAULTS, DIRECTIONS, Command

# No view overrides these, so nothing else may share their keys.
_ALWAYS_OFFERED = (*DIRECTIONS, Command.FULL_SCREEN)
# In a duel these are offered at different moments, or do the same.
_MAY_SHARE_A_KEY = {
    frozenset(pair)
    for pair in (
        *product([Command.SKIP], [Command.CAST, Command.CHANT, Command.SHUFFLE, Command.HINT]),
        (Command.CLEAR, Command.MENU),
    )
}


def rebind(bindings: Bindings, command: Command, press: Press) -> dict[str, tuple[str, ...]]:
    """All the rebindings of the device. A command that loses its only key gets the one that is freed."""
    device, label = press.device, bindings.describe(press)
    if _types_a_letter(command, press):
        raise WizardDuelError(
            tr("{key} is for spelling. Hold another key with it, or choose one that is no letter.", key=label)
        )
    freed = tuple(name for name in bindings.of(command, device) if name != press.name)[:1]
    rebound = {**bindings.rebound[device], command.value: (press.name,)}
    for other in Command:
        names = bindings.of(other, device)
        if other is command or press.name not in names or not _clash(command, other):
            continue
        kept = tuple(name for name in names if name != press.name)
        if not kept and DEFAULTS[other].place == DEFAULTS[command].place:
            # The freed key may be one that this command shared with a third.
            kept = tuple(name for name in freed if not _taken(bindings, other, Press(device, name), command))
        if not kept:
            title = DEFAULTS[other].title()
            raise WizardDuelError(
                tr("{key} is taken by “{command}”. Change that first.", key=label, command=title)
            )
        rebound[other.value] = kept
    return rebound


def _taken(bindings: Bindings, command: Command, press: Press, ignoring: Command) -> bool:
    rivals = [other for other in Command if other not in (command, ignoring) and _clash(command, other)]
    return any(press.name in bindings.of(other, press.device) for other in rivals)


def _clash(one: Command, other: Command) -> bool:
    if one in _ALWAYS_OFFERED or other in _ALWAYS_OFFERED:
        return True
    return DEFAULTS[one].place == DEFAULTS[other].place and {one, other} not in _MAY_SHARE_A_KEY


def _types_a_letter(command: Command, press: Press) -> bool:
    bare = press.name.removeprefix("Shift+")
    in_duels = DEFAULTS[command].place in ("everywhere", "duel")
    return in_duels and press.device == "keyboard" and len(bare) == 1 and bare.isalpha()
