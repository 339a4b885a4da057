"""Run the `spookbox` command in surroundings that no flag can set: launcher.py JSON ARGUMENT..."""

import json
import sys
from pathlib import Path
from random import Random

from spookbox.cli import main
from spookbox.server.limits import Limits, Rate
from spookbox.server.pages import BUNDLE
from spookbox.server.running import Surroundings
from spookbox.tables.upkeep import Timing

if __name__ == "__main__":
    wanted = json.loads(sys.argv[1])
    limits = {
        name: Rate(*value) if isinstance(value, list) else value
        for name, value in wanted["limits"].items()
    }
    surroundings = Surroundings(
        chance=Random(wanted["seed"]),
        timing=Timing(**wanted["timing"]),
        limits=Limits(**limits),
        find_home=lambda: wanted["home"],
        bundle=Path(wanted["bundle"] or BUNDLE),
    )
    main(sys.argv[2:], prog_name="spookbox", obj=surroundings)
