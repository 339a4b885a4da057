import { useLayoutEffect, useState } from "preact/hooks";
import { Store, useStore } from "../store";
import { type Frontage, TheatreContext } from "./context";
import { type Crew, Director, type Scene } from "./director";
import { useHinting } from "./hinting";

const NOTHING_YET = new Store<Scene | null>(null);

/** The scenes of one table, from when the component appears until it goes. A new `take` starts over. */
export function useScene(hire: () => Crew, take?: unknown): Scene | null {
  const [scenes, setScenes] = useState(NOTHING_YET);
  useLayoutEffect(() => {
    const director = new Director(hire());
    setScenes(director.scene);
    return () => director.stop();
  }, [take]);
  return useStore(scenes);
}

export function Performance(theatre: Frontage & { scene: Scene; game: Crew["game"] }) {
  const { game, scene } = theatre;
  const hint = useHinting(scene, game);
  return (
    <TheatreContext.Provider value={{ ...theatre, hint }}>
      <game.Table stage={scene} />
    </TheatreContext.Provider>
  );
}
