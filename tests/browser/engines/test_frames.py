"""WebKitGTK shows a frame while new layers are still unpainted, so what is built anew blinks out.

rebuilt_layer.html shows that with none of our code. A board must therefore keep its boxes from one
phase to the next: a change of its `display`, for one, has them all built anew.
"""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

from tests.browser.device import PHONE
from tests.browser.engines.device import BOARD_SQUARE, WindowDevice
from tests.browser.engines.window import difference, open_window
from tests.browser.games import peek_a_boo as boo

MOVES = 8
BARE = 0.3
"""Less of the board's square than this differs from the wall behind it only if it is missing."""

_SET_VISIBILITY = "value => void (document.querySelector('.board').style.visibility = value)"


@contextmanager
def filming(camera):
    frames, stop = [], Event()

    def film():
        while not stop.wait(0.03):
            frames.append(camera())

    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(film)
        try:
            yield frames
        finally:
            stop.set()
        running.result()


def test_the_board_is_in_every_frame_in_webkit(server, tmp_path):
    with open_window("webkit", tmp_path, PHONE) as window:
        device = WindowDevice(window, server, pace=1)
        table = device.sit(boo.record())
        device.settle()
        square = window.evaluate(BOARD_SQUARE)

        window.evaluate(_SET_VISIBILITY, "hidden")
        wall = device.photograph().crop(square)
        window.evaluate(_SET_VISIBILITY, "")
        window.catch_up()

        with filming(lambda: window.photograph().crop(square)) as frames:
            for _ in range(MOVES):
                shown = table.show(table.keys[table.show()["actor"]])
                # A look in the mirror would cover the board.
                move = next(each for each in shown["legal"] if not each.startswith("check"))
                for name in boo.taps(move, shown["view"]):
                    device.touch(f'[name="{name}"][data-play]')
                device.settle()
    assert frames
    bare = sum(difference(frame, wall) < BARE for frame in frames)
    assert not bare, f"{bare} of {len(frames)} frames have no board"
