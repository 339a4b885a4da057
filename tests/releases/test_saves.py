"""A game in the terminal has the luck that it had in a release, from its seed or from its save."""

import shutil

import pytest

import spookbox
from tests.releases.programs.common import SETUPS, arguments, command, players_moves, read
from tests.releases.stored import assert_holds, stored


def whole_game(save):
    return read(save.with_name(f"{save.name.partition('.')[0]}.whole.json"))


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("save", **stored("files/saves/*.half.json"))
def test_the_same_seed_and_moves_give_the_same_save(save):
    then, setup = read(save), save.name.partition(".")[0]
    setting = f"--seats {','.join(['person'] * SETUPS[setup][1])} --seed {then['terminal']['seed']}"
    command(f"play {arguments(setup)} {setting} --save game.json", players_moves(then))
    assert_holds(read("game.json"), then)


@pytest.mark.parametrize("save", **stored("files/saves/*.half.json"))
def test_a_save_goes_on_in_place_with_the_same_luck(save):
    whole = whole_game(save)
    shutil.copyfile(save, "game.json")
    command("play --resume game.json", players_moves(whole, since=len(read(save)["moves"])))
    assert_holds(read("game.json"), {**read(save), "moves": whole["moves"]})


@pytest.mark.parametrize("save", **stored("files/saves/*.secret.json"))
def test_an_unseen_secret_is_shown_once_and_the_luck_is_the_same(save):
    state, whole = spookbox.replay(read(save)), whole_game(save)
    (secret,) = state.event(state.event(None)["actor"])["secret"].values()
    shutil.copyfile(save, "game.json")
    first, second = (command("play --resume game.json").stdout for _ in range(2))
    assert first.count(secret) == second.count(secret) + 1

    command("play --resume game.json", players_moves(whole, since=len(read(save)["moves"])))
    assert read("game.json")["moves"] == whole["moves"]


@pytest.mark.parametrize("save", **stored("files/saves/bots.json"))
def test_the_bots_of_a_save_play_on(save):
    then = read(save)
    shutil.copyfile(save, "game.json")
    command("play --resume game.json", ["1"] * 12)
    now = read("game.json")
    assert_holds({**now, "moves": now["moves"][: len(then["moves"])]}, then)
    assert len(now["moves"]) > len(then["moves"]) + 12
