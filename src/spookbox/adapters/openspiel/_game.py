"""A game with its options settled, as OpenSpiel's `Game`."""

from collections.abc import Mapping
from typing import Any

import pyspiel
from pyspiel import GameType

from spookbox.adapters._actions import Numbering
from spookbox.adapters.openspiel._observer import SpielObserver
from spookbox.adapters.openspiel._parameters import Parameters, defaults, escaped, set_up
from spookbox.adapters.openspiel._state import SpielState
from spookbox.core.game import Game
from spookbox.core.wording import quoted


class SpielGame(pyspiel.Game):
    def __init__(self, rules: type[Game], parameters: Parameters) -> None:
        game = self._game = set_up(rules, parameters)
        self._actions, self._outcomes = Numbering(game), Numbering(game, chance=True)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self._actions),
            max_chance_outcomes=len(self._outcomes),
            num_players=game.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if _is_zero_sum(game) else None,
            max_game_length=game.move_limit,
        )
        super().__init__(_game_type(game), info, escaped(rules, parameters))

    def new_initial_state(self) -> SpielState:
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        """Chance acts before the first move and after each, never more often than it has moves."""
        return (self._game.move_limit + 1) * len(self._outcomes)

    def action_to_string(self, player: int, action: int) -> str:
        return str(self._numbering(player).move(action))

    def make_py_observer(
        self, iig_obs_type: Any = None, params: Mapping[str, object] | None = None
    ) -> SpielObserver | None:
        """None is how OpenSpiel is told that there is no such observer."""
        if isinstance(iig_obs_type, Mapping):  # From C++, the parameters come alone.
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise ValueError(f"an observer takes no parameters, not {quoted(params)}")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            return None
        return SpielObserver(
            self._game,
            public=kind.public_info,
            private=kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER,
            recall=kind.perfect_recall,
        )

    def _numbering(self, player: int) -> Numbering:
        return self._outcomes if player == pyspiel.PlayerId.CHANCE else self._actions

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (str(self),)


def register(rules: type[Game]) -> None:
    # OpenSpiel lets go of what it is given only after Python has shut down. That crashes the
    # process if it frees a function, but it never frees a class.
    class Registered(SpielGame):
        def __init__(self, parameters: Parameters) -> None:
            super().__init__(rules, parameters)

    pyspiel.register_game(_game_type(set_up(rules, defaults(rules))), Registered)


def _game_type(game: Game) -> GameType:
    return GameType(
        short_name=f"spookbox_{game.name.replace('-', '_')}",
        long_name=game.title,
        dynamics=GameType.Dynamics.SEQUENTIAL,
        chance_mode=GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        # Also where there is no secret. This promises less, and IS-MCTS accepts nothing else.
        information=GameType.Information.IMPERFECT_INFORMATION,
        utility=GameType.Utility.ZERO_SUM if _is_zero_sum(game) else GameType.Utility.GENERAL_SUM,
        reward_model=GameType.RewardModel.TERMINAL,
        max_num_players=max(game.player_counts),
        min_num_players=min(game.player_counts),
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        provides_factored_observation_string=True,
        parameter_specification=defaults(type(game)),
    )


def _is_zero_sum(game: Game) -> bool:
    return game.players == 2 and not game.shares_wins


def _load(game_string: str) -> Any:
    """To find this function, a new process imports the package, which registers the games."""
    return pyspiel.load_game(game_string)
