"""A program that was written against a release gives what it gave then."""

import pytest

from tests.releases import programs
from tests.releases.programs.common import read
from tests.releases.stored import assert_holds, differences, stored


@pytest.mark.parametrize("output", **stored("outputs/*.json"))
def test_a_program_gives_what_it_gave(output, tmp_path):
    assert_holds(programs.run(output.stem, output.parents[1], tmp_path), read(output))


def test_only_a_new_key_is_no_difference():
    then = {"events": [{"right": True}]}
    assert not any(differences({"events": [{"right": True, "new": 1}], "new": 1}, then))
    for events in ([{"right": 1}], [{"right": False}], [{}], [], [{"right": True}] * 2, None):
        assert any(differences({"events": events}, then))
