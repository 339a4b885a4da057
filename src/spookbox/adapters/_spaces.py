"""Gymnasium's discrete space, with a quicker way to the same masked samples."""

from typing import Any

import numpy as np
from gymnasium import spaces


class Discrete(spaces.Discrete):
    """Gymnasium's checks of a mask take longer than a whole step of ours.

    It keeps the name, because some libraries tell spaces apart by that.
    """

    def sample(self, mask: Any = None, *others: Any, **named: Any) -> Any:
        plain = isinstance(mask, np.ndarray) and mask.dtype == np.int8 and mask.shape == (self.n,)
        if plain and not others and not named:
            (legal,) = mask.nonzero()
            if 0 < len(legal) == mask.tobytes().count(1):
                return legal[self.np_random.integers(len(legal))]
        return super().sample(mask, *others, **named)
