/* A page for development that shows every drawing. `?only=ghost` keeps the sections so titled. */
import { render } from "preact";
import { Paints } from "../../art/paints";
import "../../art/tokens.css";
import { setLanguage } from "../../device/language";
import "../../ui/base.css";
import type { GallerySection } from "../../table/gallery-items";
import "./page.css";

await setLanguage(null);
const files = import.meta.glob<GallerySection[]>("../../**/gallery.tsx", { import: "sections" });
const only = new URLSearchParams(location.search).get("only")?.toLowerCase() ?? "";
const sections = (await Promise.all(Object.values(files).map((load) => load())))
  .flat()
  .filter(({ title }) => title.toLowerCase().includes(only));

function Section({ title, items }: GallerySection) {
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
    {sections.map((section) => (
      <Section key={section.title} {...section} />
    ))}
  </main>,
  document.body,
);
