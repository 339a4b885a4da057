// boardgame.io with a minimal game whose updates are about 1 KB: node peer.js PORT [FOLDER]
import { FlatFile, Server } from "boardgame.io/dist/cjs/server.js";

const [port, dir] = process.argv.slice(2);

const game = {
  name: "minimal",
  setup: () => ({ cells: Array(200).fill(0) }),
  moves: {
    mark: ({ G }, cell) => {
      G.cells[cell] = (G.cells[cell] + 1) % 10;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
};

const db = dir ? new FlatFile({ dir }) : undefined;
await Server({ games: [game], db, origins: false }).run({
  port: { port: Number(port), host: "127.0.0.1" },
});
