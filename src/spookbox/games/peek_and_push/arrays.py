"""The table as numbers."""

from spookbox.bots.arrays import Arrays


class TileArrays(Arrays):
    pass
