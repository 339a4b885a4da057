def at_a_glance(state):
    return state._turn, state._phase, state._shut


def twin(game, moves, actors, seat, rng):
    if not moves:
        return moves
    hidden, *played = (move.split() for move in moves)
    tried = {
        door
        for (kind, door), actor in zip(played, actors[1:], strict=True)
        if kind == "open" or actor == seat
    }
    if hidden[1] in tried:
        return moves
    untried = [door for door in game.doors if str(door) not in tried]
    return [f"hide {rng.choice(untried)}", *moves[1:]]
