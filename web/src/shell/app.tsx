import { Paints } from "../art/paints";
import { Backdrop } from "../art/scenery";
import { PuzzlesPage } from "../puzzles/entrance";
import { language } from "./messages";
import { HomePage } from "./pages/home";
import { LessonPage } from "./pages/lesson";
import { ReplayPage } from "./pages/replay";
import { SetUpPage } from "./pages/set-up";
import { TablePage } from "./pages/table";
import { addressOf, type Route, route } from "./router";
import { useStore } from "./store";
import { Toast } from "./ui/toast";

// The same elements every time, so that they are drawn once.
const SCENERY = (
  <div class="backdrop">
    <Paints />
    <Backdrop />
  </div>
);

function Page({ at }: { at: Route }) {
  switch (at.page) {
    case "home":
      return <HomePage />;
    case "set-up":
      return <SetUpPage name={at.game} />;
    case "lesson":
      return <LessonPage name={at.game} />;
    case "puzzles":
      return <PuzzlesPage id={at.id} />;
    case "table":
      return <TablePage id={at.id} />;
    case "replay":
      return <ReplayPage id={at.id} />;
  }
}

export function App() {
  useStore(language);
  const at = useStore(route);
  return (
    <>
      {SCENERY}
      <Page key={addressOf(at)} at={at} />
      <Toast />
    </>
  );
}
