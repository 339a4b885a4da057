"""A child's gestures, on a page whose clock moves only when the test moves it."""

from tests.support.server import PATIENCE

GUARD_MS = 500
QUICK = 0.45


class Child:
    """Make one before the device opens a page. Its events are the browser's own, not a script's."""

    def __init__(self, device):
        self.device = device
        self.page = device.page
        self.page.add_init_script(_CLOCK + _WATCH_THE_NETWORK)
        self._session = device.context.new_cdp_session(self.page)

    def wait(self, ms):
        """Let the server answer what it has been asked, and then let so much time pass."""
        self.page.evaluate("ms => clock.pass(ms)", ms)

    def until(self, selector):
        """Let time pass until something is in the page."""
        self.page.evaluate("args => clock.until(...args)", [selector, PATIENCE * 1000])

    def hear_of(self, version):
        """Wait until every socket has brought that version of the table."""
        self.page.wait_for_function(
            """version => [...network.versions].every(
                ([socket, heard]) => heard >= version || socket.readyState > WebSocket.OPEN)""",
            arg=version,
        )

    def open(self, path, selector):
        self.device.open(path)
        self.until(selector)

    def place(self, name):
        """The middle of the control of that name, once a tap on it would count."""
        self.until(f'[name="{name}"][data-play]')
        return self.device.middle(self.device.control(name))

    def tap(self, point):
        self.page.touchscreen.tap(*point)

    def double_tap(self, point, gap, drift=0):
        self.tap(point)
        self.wait(gap)
        self.device.finish_animations()
        self.tap((point[0] + drift, point[1]))

    def put_down(self, fingers):
        """`fingers` has a point for each finger that is on the screen from now on, by number."""
        self._touch("touchStart", fingers)

    def slide(self, fingers):
        self._touch("touchMove", fingers)

    def lift(self, fingers=None):
        """Lift those fingers, or all."""
        self._touch("touchEnd", fingers or {})

    def _touch(self, kind, fingers):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def moves(self):
        """The moves that this page has sent since it was loaded."""
        return self.page.evaluate("network.moves")


# Playwright's own clock stops the animation frames too, and with them a page that is loading.
# This one leaves alone the timers that Preact renders by, and the time limits of the network.
_CLOCK = """{
    let now = 0, lastId = 0;
    const timers = new Map();
    const [start, cancel, date] = [setTimeout, clearTimeout, Date.now];
    window.setTimeout = (action, ms = 0, ...args) => {
        if (ms < 40 || ms >= 5000) return start(action, ms, ...args);
        timers.set(--lastId, {at: now + ms, run: () => action(...args)});
        return lastId;
    };
    window.clearTimeout = id => timers.delete(id) || cancel(id);
    performance.now = () => now;
    Object.defineProperty(Event.prototype, "timeStamp", {get: () => now});

    const frame = () => new Promise(resolve => requestAnimationFrame(() => start(resolve)));
    const atRest = async () => { do await frame(); while (network.asking); };
    const step = async limit => {
        const [id, next] = [...timers].sort(([, a], [, b]) => a.at - b.at)[0] ?? [];
        now = Math.min(next?.at ?? limit, limit);
        if (next?.at === now && timers.delete(id)) next.run();
        await atRest();
    };
    window.clock = {
        async pass(ms) {
            await atRest();
            for (const end = now + ms; now < end; ) await step(end);
        },
        async until(selector, patience) {
            await atRest();
            for (const end = date() + patience; !document.querySelector(selector); ) {
                if (date() > end) throw new Error(`gave up waiting for ${selector}`);
                await step(now + (timers.size ? 5000 : 100));
            }
        },
    };
}"""

_WATCH_THE_NETWORK = """{
    const network = window.network = {asking: 0, moves: [], versions: new Map()};
    const counted = action => function (...args) {
        network.asking++;
        return action.apply(this, args).finally(() => network.asking--);
    };
    const send = counted(fetch.bind(window));
    window.fetch = (address, request) => {
        if (`${address}`.endsWith("/moves")) network.moves.push(JSON.parse(request.body).move);
        return send(address, request);
    };
    Response.prototype.json = counted(Response.prototype.json);
    window.WebSocket = class extends WebSocket {
        constructor(...args) {
            super(...args);
            network.versions.set(this, -1);
            this.addEventListener("message", ({data}) => {
                if (data !== "pong") network.versions.set(this, JSON.parse(data).version);
            });
        }
    };
}"""
