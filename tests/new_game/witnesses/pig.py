def at_a_glance(state):
    return state.actor, state._at_stake, state.scores
