from tests.rules import boards

VALUES = {"board": [boards.TRIANGLE, boards.ONE_CARD, boards.LARGEST]}


def at_a_glance(state):
    die = state._die if state._phase == "build" else None
    return state._turn, state._phase, die, state._card_number, state._gears, state.scores
