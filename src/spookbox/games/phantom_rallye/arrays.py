"""The table as numbers."""

from spookbox.bots.arrays import Arrays


class MachineArrays(Arrays):
    pass
