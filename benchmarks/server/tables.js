// One table on either server, with a socket for each of its two seats.
import { once } from "node:events";
import { Agent, request } from "node:http";
import WebSocket from "ws";

const agent = new Agent({ keepAlive: true, maxFreeSockets: Infinity });
const pick = (items) => items[Math.floor(Math.random() * items.length)];

async function post(port, path, body, headers = {}) {
  const sent = request({
    host: "127.0.0.1",
    port,
    path,
    agent,
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
  });
  const [response] = await once(sent.end(JSON.stringify(body)), "response");
  let text = "";
  await once(
    response.on("data", (chunk) => (text += chunk)),
    "end",
  );
  if (response.statusCode >= 300) throw new Error(`${path}: ${response.statusCode} ${text}`);
  return text;
}

/** A socket, and the latest state that it has brought. */
class Seat {
  version = -1;

  constructor(url) {
    this.socket = new WebSocket(url);
  }

  hear(version, state, bytes) {
    Object.assign(this, { version, state, bytes });
    this.wake?.();
  }

  /** Resolves with the time at which the seat had something newer than `version`. */
  async passes(version) {
    while (this.version <= version) await new Promise((resolve) => (this.wake = resolve));
    return performance.now();
  }
}

export async function spookbox(port, game = "phantom-rallye", options = { track: 100 }) {
  const body = { game, options, seats: ["here", "here"] };
  const { id, keys } = JSON.parse(await post(port, "/api/tables", body));
  const seats = keys.map((key) => {
    const seat = new Seat(`ws://127.0.0.1:${port}/api/tables/${id}/live`);
    seat.socket.on("open", () => seat.socket.send(JSON.stringify({ key })));
    seat.socket.on("message", (data) => {
      const table = JSON.parse(data);
      seat.hear(table.version, table, data.length);
    });
    return seat;
  });
  return table(seats, {
    actor: () => seats[0].state.actor,
    send(actor) {
      const { version, legal } = seats[actor].state;
      const move = pick(legal.filter((each) => !each.startsWith("declare")));
      const headers = { authorization: `Bearer ${keys[actor]}` };
      return post(port, `/api/tables/${id}/moves`, { version, move }, headers);
    },
  });
}

/** It speaks socket.io's framing itself, so that the peer's own client cannot slow the peer. */
export async function boardgame(port) {
  const { matchID } = JSON.parse(await post(port, "/games/minimal/create", { numPlayers: 2 }));
  const seats = [];
  for (const playerID of ["0", "1"]) {
    const body = { playerID, playerName: playerID };
    const joined = JSON.parse(await post(port, `/games/minimal/${matchID}/join`, body));
    const seat = new Seat(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
    seat.credentials = joined.playerCredentials;
    seat.emit = (...args) => seat.socket.send(`42/minimal,${JSON.stringify(args)}`);
    seat.socket.on("message", (data) => {
      const text = data.toString();
      if (text.startsWith("0")) seat.socket.send("40/minimal,");
      else if (text === "2") seat.socket.send("3");
      else if (text.startsWith("40")) seat.emit("sync", matchID, playerID, seat.credentials, 2);
      else if (text.startsWith("42")) {
        const [kind, , news] = JSON.parse(text.slice(text.indexOf("[")));
        const state = { sync: news.state, update: news }[kind];
        if (state) seat.hear(state._stateID, state, data.length);
      }
    });
    await seat.passes(-1);
    seats.push(seat);
  }
  return table(seats, {
    actor: () => Number(seats[0].state.ctx.currentPlayer),
    send(actor) {
      const { credentials, version, emit } = seats[actor];
      const playerID = String(actor);
      const args = [Math.floor(Math.random() * 200)];
      const action = { type: "MAKE_MOVE", payload: { type: "mark", args, playerID, credentials } };
      emit("update", action, version, matchID, playerID);
    },
  });
}

async function table(seats, { actor, send }) {
  await Promise.all(seats.map((seat) => seat.passes(-1)));
  return {
    over: () => actor() === null,
    close: () => seats.map((seat) => seat.socket.close()),
    /** Makes a move, and says when the other seat had it, and in how many bytes. */
    async move() {
      const [mover, { version }] = [actor(), seats[0]];
      const [, ...times] = await Promise.all([send(mover), ...seats.map((s) => s.passes(version))]);
      return { arrived: times[1 - mover], bytes: seats[1 - mover].bytes };
    },
  };
}
