"""Twin games, which differ only in what one seat has not witnessed.

What a seat has witnessed is worked out here from the notation alone. Asking the events would let
a leak in them pass for something witnessed.
"""

from itertools import permutations, product

COLOURS = ["black", "red", "blue", "yellow"]
STARTS = ["1", "5", "9", "13"]


def _shuffled(moves, numbers, rng):
    twin = list(moves)
    for number, other in zip(numbers, rng.sample(numbers, len(numbers)), strict=True):
        twin[number] = moves[other]
    return twin


def peek_and_push(game, moves, actors, seat, rng):
    size = game.options["size"]
    deal_in = list(range(size * size))  # The number of the move that dealt each cell's tile.
    lines = {("row", str(row + 1)): deal_in[row * size :][:size] for row in range(size)}
    lines |= {("column", "abcde"[column]): deal_in[column::size] for column in range(size)}
    lines["diagonal", "down"] = deal_in[:: size + 1]
    lines["diagonal", "up"] = deal_in[size - 1 : -1 : size - 1]

    seen = set()
    for move, actor in zip(moves, actors, strict=True):
        match move.split():
            case "peek", cell if actor == seat:
                seen.add(deal_in[lines["column", cell[0]][int(cell[1]) - 1]])
            case "push", kind, name, way:
                cells = lines[kind, name][:: 1 if way in ("right", "down") else -1]
                *sliding, fallen = (deal_in[cell] for cell in cells)
                for cell, deal in zip(cells, [fallen, *sliding], strict=True):
                    deal_in[cell] = deal
                seen.add(fallen)
            case "declare", kind, name, *_:
                seen.update(deal_in[cell] for cell in lines[kind, name])
    deals = [number for number, move in enumerate(moves) if move.startswith("deal")]
    return _shuffled(moves, [number for number in deals if number not in seen], rng)


def peek_a_boo(game, moves, actors, seat, rng):
    if len(moves) < 5:
        return moves
    twin = list(moves)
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
                twin[number] = " ".join(["guess", *rng.sample(colours, 3)])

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
    twin[:5] = f"ghost {ghost}", *(f"candle {candle}" for candle in candles)
    tokens = [number for number, move in enumerate(moves) if move.startswith("token")]
    unseen = [number for space, number in enumerate(tokens, 1) if str(space) not in landed_on]
    return _shuffled(twin, unseen, rng)


TWIN_MAKERS = {"peek-and-push": peek_and_push, "peek-a-boo": peek_a_boo}
