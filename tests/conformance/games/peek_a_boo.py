from itertools import permutations, product

from tests.conformance.games import shuffled

COLOURS = ["black", "red", "blue", "yellow"]
STARTS = ["1", "5", "9", "13"]


def at_a_glance(state):
    tokens = state._tokens.items()
    return (
        state._turn,
        state._phase,
        state._die if state._phase == "move" else None,
        state._landing if state._phase in ("shift", "last-token") else None,
        state._occupied,
        sorted((space, state._face_up >> space & 1 and token) for space, token in tokens),
        [sorted(collected) for collected in state._collected],
        sorted(state._out),
        state._unmasker,
    )


def twin(game, moves, actors, seat, rng):
    if len(moves) < 5:
        return moves
    other = list(moves)
    figure_on = {start: start for start in STARTS}  # A figure is known by where it started.
    mirrored, named, landed_on = set(), [], set()
    for number, (move, actor) in enumerate(zip(moves, actors, strict=True)):
        match move.split():
            case "move" | "joker", origin, _, landing:
                traveller = figure_on.pop(origin)
                lifted, figure_on[landing] = figure_on.get(landing), traveller
                if lifted is None:
                    landed_on.add(landing)
            case "shift", _, space:
                figure_on[space] = lifted
                landed_on.add(landing)
            case "check", space:
                mirrored.add(figure_on[space])
            case "unmask", space:
                mirrored.add(lifted := figure_on.pop(space))
            case "place", space:
                figure_on[space] = lifted
            case "name", colour:
                named.append((colour, actor))
            case "guess", *colours if actor != seat:
                other[number] = " ".join(["guess", *rng.sample(colours, 3)])

    def witnessed(ghost, candles):
        candle = dict(zip(STARTS, candles, strict=True))
        return (
            {figure: None if figure == ghost else candle[figure] for figure in mirrored},
            [
                candle[ghost] if actor == seat else candle[ghost] == colour
                for colour, actor in named
            ],
        )

    real_ghost, *real_candles = (move.split()[1] for move in moves[:5])
    truth = witnessed(real_ghost, real_candles)
    ghost, candles = rng.choice(
        [each for each in product(STARTS, permutations(COLOURS)) if witnessed(*each) == truth]
    )
    other[:5] = f"ghost {ghost}", *(f"candle {candle}" for candle in candles)
    tokens = [number for number, move in enumerate(moves) if move.startswith("token")]
    unseen = [number for space, number in enumerate(tokens, 1) if str(space) not in landed_on]
    return shuffled(other, unseen, rng)
