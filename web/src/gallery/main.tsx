/* A page for development that shows every drawing. `?only=ghost` keeps the rooms with that title. */
import { render } from "preact";
import { Paints } from "../art/paints";
import "../art/tokens.css";
import { speak } from "../shell/messages";
import "../shell/ui/base.css";
import type { Exhibit } from "./exhibit";
import "./gallery.css";

await speak(null);
const files = import.meta.glob<Exhibit[]>("../**/exhibits.tsx", { import: "exhibits" });
const only = new URLSearchParams(location.search).get("only")?.toLowerCase() ?? "";
const rooms = (await Promise.all(Object.values(files).map((load) => load())))
  .flat()
  .filter(({ title }) => title.toLowerCase().includes(only));

function Room({ title, items }: Exhibit) {
  return (
    <section>
      <h2>{title}</h2>
      {items.map(({ label, node, width = 160, height = width }) => (
        <figure key={label}>
          <div style={{ width: `${width}px`, height: `${height}px` }}>{node}</div>
          <figcaption>{label}</figcaption>
        </figure>
      ))}
    </section>
  );
}

render(
  <main class="gallery">
    <Paints />
    {rooms.map((room) => (
      <Room key={room.title} {...room} />
    ))}
  </main>,
  document.body,
);
