"""The machine as zeros and ones. The board's posts count from 0 in reading order."""

from typing import get_args

from spookbox.core.state import Event
from spookbox.forms.arrays import Arrays, Parts, ones

from ..knowledge import MachineKnowledge
from ..rules import views
from ..rules.game import PhantomRallye
from ..rules.gears import turn_crank
from ..rules.posts import COLOURS, POST_NAMES, Posts, each

_PHASES = ("roll", "build", "built")
_FACES = {face: number for number, face in enumerate(get_args(views.Face))}

# The parts "phase" and "die" together. A phase with no bit of its own is marked as "roll".
_STEP = len(_PHASES) + len(_FACES)
_ROLL, _BUILT = (ones(_STEP, _PHASES.index(phase)) for phase in ("roll", "built"))
_BUILD = {face: ones(_STEP, _PHASES.index("build"), len(_PHASES) + n) for face, n in _FACES.items()}


class MachineArrays(Arrays):
    game: PhantomRallye

    ignored_kinds = frozenset({"roll"})

    @staticmethod
    def parts(game: PhantomRallye) -> Parts:
        board, seats = game.board, game.players
        posts, cards = sum(board.posts.values()).bit_count(), len(board.cards)
        return Parts(
            table={
                "phase": (len(_PHASES),),
                "die": (len(_FACES),),
                "card": (cards,),
                "crank": (posts,),
                "ghosts": (posts,),
                "gears": (posts,),
                "spare": (len(COLOURS), board.gears_per_colour),
                "track": (seats, game.track),
            },
            witnessed={
                "new_cards": (cards,),
                "rolled": (seats, len(_FACES)),
                "built_on": (seats, posts),
                "taken_from": (seats, posts),
                "claimed": (seats,),
                "stopped": (seats,),
                "turned": (seats, posts),
            },
            deduced={"drawn": (cards,), "joined": (posts,), "jammed": (1,)},
        )

    def __init__(self, game: PhantomRallye, seat: int, *, deduce: bool) -> None:
        super().__init__(game, seat, deduce=deduce)
        posts = each(sum(game.board.posts.values()))
        self._posts = {POST_NAMES[post]: number for number, post in enumerate(posts)}
        self._step = slice(self._at["phase"], self._at["card"])
        if deduce:
            self._knowledge = MachineKnowledge(game, seat)
            self._joined: Posts = 0

    def _update_table(self, event: Event) -> None:
        if (phase := event["phase"]) == "build":
            self._bits[self._step] = _BUILD[event["face"]]
        else:
            self._bits[self._step] = _BUILT if phase == "built" else _ROLL
        if "target" in event:
            self._build(event)
        elif (cranking := event.get("cranking")) and cranking["spaces"]:
            track = (b"\1" * cranking["space"]).ljust(self.game.track, b"\0")
            self._write("track", track, self._relative[cranking["seat"]])
        elif "card" in event:
            self._start_round(event["card"])

    def _start_round(self, card: views.Plan) -> None:
        posts, board = self._posts, self.game.board
        self._write("card", ones(len(board.cards), card["number"] - 1))
        self._write("crank", ones(len(posts), posts[card["crank"]]))
        self._write("ghosts", ones(len(posts), *(posts[ghost] for ghost in card["ghosts"])))
        self._write("gears", ones(len(posts)))
        self._write("spare", b"\1" * len(COLOURS) * board.gears_per_colour)

    def _build(self, event: Event) -> None:
        self._mark("gears", self._posts[event["target"]])
        if event["origin"]:
            self._mark("gears", self._posts[event["origin"]], 0)
        else:
            row = COLOURS.index(event["colour"]) * self.game.board.gears_per_colour
            self._mark("spare", row + event["spare"], 0)

    def _witness(self, event: Event) -> None:
        kind, posts = event["kind"], self._posts
        if kind == "card":
            self._mark("new_cards", event["card"]["number"] - 1)
            return
        seat = self._relative[event["seat" if kind == "die" else "actor"]]
        match kind:
            case "die":
                self._mark("rolled", seat * len(_FACES) + _FACES[event["face"]])
            case "place" | "move":
                self._mark("built_on", seat * len(posts) + posts[event["target"]])
                if event["origin"]:
                    self._mark("taken_from", seat * len(posts) + posts[event["origin"]])
            case "crank":
                self._mark("claimed", seat)
            case "stop":
                self._mark("stopped", seat)
        if cranking := event.get("cranking"):
            for ghost in cranking["ghosts"]:
                self._mark("turned", seat * len(posts) + posts[ghost])

    def _deduce(self, event: Event) -> None:
        if event["kind"] not in ("card", "place", "move"):
            return
        knowledge, board = self._knowledge, self.game.board
        knowledge.observe(event)
        if event["kind"] == "card":
            self._write("drawn", bytes(n + 1 in knowledge.drawn for n in range(len(board.cards))))

        card = knowledge.card
        assert card is not None
        motion = turn_crank(board.lattice, card.crank, knowledge.gears | card.purple_wheels)
        joined = sum(motion.waves)
        if joined != self._joined:
            for post in each(joined ^ self._joined):
                self._mark("joined", self._posts[POST_NAMES[post]], joined >> post & 1)
            self._joined = joined
        self._mark("jammed", 0, motion.jammed)
