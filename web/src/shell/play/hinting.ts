import { useRef, useState } from "preact/hooks";
import type { GameModule, Prompt } from "../game";
import { t } from "../messages";
import { sound } from "../sound";
import { complain } from "../ui/toast";
import type { Scene } from "./director";

interface Hint {
  move: string;
  reason: string;
  rests_on_secret: boolean;
}

export interface Hinting {
  /** The reason, and the name of the control to tap next. */
  shown: { prompt: Prompt; next: string } | null;
  thinking: boolean;
  /** How many hints this page has given. */
  given: number;
  ask(): void;
  dismiss(): void;
  /** A tap under the hand leads it on, and any other sends it away. */
  tapped(name?: string): void;
}

/** The hint for the move that is due. It lasts until that move, or another, is begun. */
export function useHinting(scene: Scene, game: GameModule): Hinting {
  const [trail, setTrail] = useState<{ version: number; hint: Hint; taps: string[] } | null>(null);
  const [thinking, setThinking] = useState(false);
  const [given, setGiven] = useState(0);
  const latest = useRef(scene);
  latest.current = scene;
  const { version } = scene;

  const give = async (hint: Hint) => {
    sound("chime");
    setGiven((count) => count + 1);
    setTrail({ version, hint, taps: game.hints.taps(hint.move) });
  };
  const receive = (hint: Partial<Hint>) => {
    const now = latest.current;
    if (now.version !== version || !now.legal.includes(hint.move ?? "")) return;
    if (hint.rests_on_secret) now.inPrivate(() => give(hint as Hint));
    else void give(hint as Hint);
  };

  const live = trail?.version === version && scene.legal.length > 0 ? trail : null;
  const [next, ...later] = live?.taps ?? [];
  return {
    shown: live && next ? { prompt: promptFor(live.hint, scene, game), next } : null,
    thinking,
    given,
    ask() {
      if (thinking) return;
      setThinking(true);
      (scene.helper("hint") as Promise<Partial<Hint>>)
        .then(receive, complain)
        .finally(() => setThinking(false));
    },
    dismiss: () => setTrail(null),
    tapped(name) {
      if (live) setTrail(name === next ? { ...live, taps: later } : null);
    },
  };
}

function promptFor(hint: Hint, { view, players, turn }: Scene, game: GameModule): Prompt {
  const prompt = game.hints.explain(hint.reason, view);
  // Those who look away can still hear, and so may those who sit beside with their own device.
  const overheard = players.some(({ seat, kind }) => seat !== turn && kind === "person");
  return hint.rests_on_secret && overheard ? { ...prompt, spoken: t("hint.follow") } : prompt;
}
