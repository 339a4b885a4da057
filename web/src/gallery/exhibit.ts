import type { ComponentChildren } from "preact";

/** One room of the gallery. Any file named exhibits.tsx may export a list of them as `exhibits`. */
export interface Exhibit {
  title: string;
  items: { label: string; node: ComponentChildren; width?: number; height?: number }[];
}
