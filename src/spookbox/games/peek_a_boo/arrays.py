"""The table as numbers."""

from spookbox.bots.arrays import Arrays


class HallArrays(Arrays):
    pass
