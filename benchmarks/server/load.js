// Puts one load on a server on loopback, prints its figures as JSON, and ends: node load.js JSON
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { boardgame, spookbox } from "./tables.js";

const { kind, port, pid, load, ...plan } = JSON.parse(process.argv[2]);
const newTable = { boardgame, spookbox }[kind];

/** The processor time that all of the server's threads have used, in microseconds. */
function serverTime() {
  const nanoseconds = readdirSync(`/proc/${pid}/task`).map((thread) =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8"), 10),
  );
  return nanoseconds.reduce((a, b) => a + b) / 1000;
}

function peakMegabytes() {
  return (readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] * 1024) / 1e6;
}

/** Each table moves every `interval` milliseconds, or flat out if that is 0. */
async function many({ tables: count, interval, warm_up, seconds }) {
  const tables = [];
  while (tables.length < count) {
    const length = Math.min(50, count - tables.length);
    tables.push(...(await Promise.all(Array.from({ length }, () => newTable(port)))));
  }

  let [delays, bytes] = [[], 0];
  tables.forEach(async (table, number) => {
    // A delay counts from when the move was due, so a stall cannot hide the moves it held up.
    for (let due = performance.now() + (interval * number) / count; ; due += interval) {
      if (!interval) due = performance.now();
      else if (due > performance.now()) await sleep(due - performance.now());
      const moved = await table.move();
      delays.push(moved.arrived - due);
      bytes += moved.bytes;
      if (table.over()) {
        table.close();
        table = await newTable(port);
      }
    }
  });

  await sleep(warm_up * 1000);
  [delays, bytes] = [[], 0];
  const [start, serverStart] = [performance.now(), serverTime()];
  await sleep(seconds * 1000);
  const elapsed = performance.now() - start;
  const server = serverTime() - serverStart;
  delays.sort((a, b) => a - b);
  return {
    rate: (delays.length * 1000) / elapsed,
    cpu: server / delays.length,
    busy: server / 1000 / elapsed,
    p50: delays[Math.floor(delays.length * 0.5)],
    p99: delays[Math.floor(delays.length * 0.99)],
    bytes: bytes / delays.length,
    megabytes: peakMegabytes(),
  };
}

/** A young and an old game take turns, so that both meet the same machine. */
async function long({ moves, sample }) {
  const endless = () => spookbox(port, "peek-and-push", { move_limit: 100_000 });
  const tables = { early: await endless(), late: await endless() };
  for (let made = 0; made < moves; made++) await tables.late.move();
  const cpu = { early: 0, late: 0 };
  for (let round = 0; round < 10; round++) {
    for (const [age, table] of Object.entries(tables)) {
      const start = serverTime();
      for (let made = 0; made < sample / 10; made++) await table.move();
      cpu[age] += (serverTime() - start) / sample;
    }
  }
  return cpu;
}

console.log(JSON.stringify(await { many, long }[load](plan)));
process.exit();
