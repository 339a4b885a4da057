import { Paints } from "../art/paints";
import { Backdrop } from "../art/scenery";
import { language } from "../device/language";
import { useStore } from "../device/store";
import { Router } from "./router";

// The same elements every time, so that they are drawn once.
const SCENERY = (
  <div class="backdrop">
    <Paints />
    <Backdrop />
  </div>
);

export function App() {
  useStore(language);
  return (
    <>
      {SCENERY}
      <Router />
    </>
  );
}
