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
from tests.support.server import eventually

MOVES = 8
BARE = 0.3
"""Less of the board's square than this differs from the wall behind it only if it is missing."""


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

        def camera():
            return window.photograph().crop(square)

        # On a busy machine the screen is well behind the page, so a mark shows when it has
        # caught up.
        window.evaluate(_HIDE_BOARD, True)
        eventually(lambda: window.photograph().getpixel((1, 1)) == (255, 0, 255), "the mark")
        wall = camera()
        window.evaluate(_HIDE_BOARD, False)
        eventually(lambda: difference(camera(), wall) > BARE, "the board")

        with filming(camera) as frames:
            for _ in range(MOVES):
                legal = table.show(table.keys[table.show()["actor"]])["legal"]
                # A look in the mirror would cover the board.
                move = next(each for each in legal if not each.startswith("check"))
                for name in boo.taps(move):
                    device.touch(f'[name="{name}"][data-play]')
                device.settle()
    assert frames
    bare = sum(difference(frame, wall) < BARE for frame in frames)
    assert not bare, f"{bare} of {len(frames)} frames have no board"


_HIDE_BOARD = """hidden => {
    document.querySelector(".board").style.visibility = hidden ? "hidden" : "";
    window.mark ??= document.body.appendChild(document.createElement("div"));
    mark.style.cssText = hidden ? "position: fixed; top: 0; padding: 2px; background: magenta" : "";
}"""
