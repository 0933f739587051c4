"""Turns of a duel as the steps of PettingZoo's agent-environment cycle."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from wizard_duel.engine.duel import Duel, Listing, check_listing, check_setup
from wizard_duel.engine.moves import IllegalMoveError
from wizard_duel.engine.specs import Setup
from wizard_duel.errors import WizardDuelError, checked_seed, require
from wizard_duel.learning.draft import MoveDraft, action_numbers
from wizard_duel.learning.observations import Array, ObservationEncoder
from wizard_duel.referee.bots import Bots
from wizard_duel.referee.computer_players import ComputerPlayers, check_seats
from wizard_duel.text.narration import Narrator

_NO_DUEL = "there is no duel until reset() is called"


class DuelEnv(AECEnv):  # type: ignore[misc]
    """An agent keeps the turn until its actions add up to a move. The winners get 1, and the losers -1."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "wizard_duel_v1",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, setup: Setup, bots: Bots, vocabulary: Listing, render_mode: str | None) -> None:
        check_setup(setup)
        check_listing(vocabulary)
        check_seats(setup, bots)
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise WizardDuelError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}")
        self._setup, self._bots, self._vocabulary = setup, bots, vocabulary
        self.render_mode = render_mode
        self._encoder = ObservationEncoder(setup.language.alphabet)
        self.actions = tuple(action_numbers(setup.language.alphabet))
        """The actions' names, by number."""
        self.layout = self._encoder.layout
        """Where each part of an observation lies."""
        self.possible_agents = [
            seat for seat, each in setup.seats.items() if seat not in bots and not each.wizard.is_monster
        ]
        if not self.possible_agents:
            raise WizardDuelError("no seat is left for an agent: bots and monsters have them all")
        self.action_spaces = {seat: spaces.Discrete(len(self.actions)) for seat in self.possible_agents}
        self.observation_spaces = {
            seat: _observation_space(self._encoder.size, len(self.actions)) for seat in self.possible_agents
        }
        self._rng = Random()
        self._duel: Duel | None = None

    @property
    def duel(self) -> Duel:
        """The duel in progress, to read."""
        if self._duel is None:
            raise WizardDuelError(_NO_DUEL)
        return self._duel

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[self._known(agent)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[self._known(agent)]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Either side may move first, unless `options` has `first`."""
        require(options, Mapping | None, 'options are a dict, such as {"first": "a"}')
        if seed is not None:
            self._rng.seed(checked_seed(seed))
        first = (options or {}).get("first", self._rng.choice("ab"))
        self._duel = Duel.start(self._setup, self._rng.getrandbits(48), first)
        self._players = ComputerPlayers(self._setup, self._bots)
        self._events_shown = 0
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {seat: {} for seat in self.agents}
        self._reach_next_choice()

    def step(self, action: int | None) -> None:
        """An action that the mask forbids raises `IllegalMoveError`, and changes nothing."""
        if self.duel.over:
            if not self.agents:
                raise IllegalMoveError("the duel is over: call reset()")
            self._was_dead_step(action)
        elif move := self._draft.take(self._name_of(action)):
            self.duel.play(move)
            self._reach_next_choice()

    def observe(self, agent: str) -> dict[str, Any]:
        duel = self.duel
        if self._known(agent) not in self._tables:
            self._tables[agent] = self._encoder.table_seen_from(duel, agent)
        seen = self._tables[agent].copy()
        if self.duel.over or agent != self.agent_selection:
            return {"observation": seen, "action_mask": np.zeros(len(self.actions), np.int8)}
        self._encoder.add_draft(seen, self.duel, self._draft)
        return {"observation": seen, "action_mask": self._draft.mask()}

    def last(self, observe: bool = True) -> Any:
        if self._duel is None:
            raise WizardDuelError(_NO_DUEL)
        return super().last(observe)

    def render(self) -> str | None:
        """Narrates what has happened since the last call: `ansi` returns it, and `human` prints it."""
        news = self.duel.events[self._events_shown :]
        self._events_shown += len(news)
        story = "".join(f"{line}\n" for line in map(Narrator(self._setup).line, news) if line)
        if self.render_mode == "human":
            print(story, end="")
        return story if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Holds nothing that needs closing."""

    def _known(self, agent: str) -> str:
        if agent not in self.possible_agents:
            raise WizardDuelError(f"an agent is one of {', '.join(self.possible_agents)}, not {agent!r}")
        return agent

    def _reach_next_choice(self) -> None:
        duel = self.duel
        while not duel.over and duel.actor.seat in self._bots:
            self._players.play(duel)
        self._tables: dict[str, Array] = {}
        if duel.over:
            self._give_rewards()
        else:
            self.agent_selection = duel.actor.seat
            self._draft = MoveDraft(duel, duel.words(self._vocabulary))
        if self.render_mode == "human":
            self.render()

    def _give_rewards(self) -> None:
        """A fallen wizard stays to the end, to share its side's reward."""
        winner = self.duel.winner
        for seat in self.agents:
            self.rewards[seat] = 0.0 if winner is None else 1.0 if seat[0] == winner else -1.0
            self.terminations[seat] = True
        self._accumulate_rewards()
        self.agent_selection = self.agents[0]

    def _name_of(self, action: int | None) -> str:
        if not self.action_spaces[self.agent_selection].contains(action) or action is None:
            raise IllegalMoveError(f"an action is a whole number below {len(self.actions)}, not {action!r}")
        if self.actions[action] not in self._draft.allowed:
            raise IllegalMoveError(f"the mask forbids action {action} ({self.actions[action]})")
        return self.actions[action]


def _observation_space(size: int, actions: int) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (size,), np.float32),
        action_mask=spaces.Box(0, 1, (actions,), np.int8),
    )
