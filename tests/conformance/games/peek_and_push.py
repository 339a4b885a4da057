from tests.conformance.games import shuffled


def at_a_glance(state):
    faces = [up and tile for tile, up in zip(state._tiles, state._face_up, strict=False)]
    return state._turn, state._phase, state._actions_left, faces


def twin(game, moves, actors, seat, rng):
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
    return shuffled(moves, [number for number in deals if number not in seen], rng)
