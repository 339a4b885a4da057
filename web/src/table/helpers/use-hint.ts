import { useRef, useState } from "preact/hooks";
import { t } from "../../device/language";
import { sound } from "../../device/sound";
import type { TableState } from "../director";
import type { GameModule, Prompt } from "../game";

interface Hint {
  move: string;
  reason: string;
  rests_on_secret: boolean;
}

export interface HintState {
  /** The reason, and the name of the control to tap next. */
  shown: { prompt: Prompt; next: string } | null;
  thinking: boolean;
  /** How many hints this page has given. */
  given: number;
  ask(): void;
  dismiss(): void;
  /** A tap on the suggested control moves the hint on, and any other dismisses it. */
  tapped(name?: string): void;
}

/** The hint for the move that is due. It lasts until that move, or another, is begun. */
export function useHint(state: TableState, game: GameModule): HintState {
  const [guide, setGuide] = useState<{ version: number; hint: Hint; taps: string[] } | null>(null);
  const [thinking, setThinking] = useState(false);
  const [given, setGiven] = useState(0);
  const latest = useRef(state);
  latest.current = state;
  const { version } = state;

  const give = async (hint: Hint) => {
    sound("chime");
    setGiven((count) => count + 1);
    setGuide({ version, hint, taps: game.hints.taps(hint.move, state.view) });
  };
  const receive = (hint: Partial<Hint> | null) => {
    const now = latest.current;
    if (now.version !== version || !hint?.move || !now.legal.includes(hint.move)) return;
    if (hint.rests_on_secret) now.inPrivate(() => give(hint as Hint));
    else void give(hint as Hint);
  };

  const live = guide?.version === version && state.legal.length > 0 ? guide : null;
  const [next, ...later] = live?.taps ?? [];
  return {
    shown: live && next ? { prompt: promptFor(live.hint, state, game), next } : null,
    thinking,
    given,
    ask() {
      if (thinking) return;
      setThinking(true);
      (state.helper("hint") as Promise<Partial<Hint> | null>)
        .then(receive)
        .finally(() => setThinking(false));
    },
    dismiss: () => setGuide(null),
    tapped(name) {
      if (live) setGuide(name === next ? { ...live, taps: later } : null);
    },
  };
}

function promptFor(hint: Hint, state: TableState, game: GameModule): Prompt {
  const { players, turn } = state;
  const prompt = game.hints.explain(hint, state);
  // Those who look away can still hear, and so may those who sit beside with their own device.
  const overheard = players.some(({ seat, kind }) => seat !== turn && kind === "person");
  return hint.rests_on_secret && overheard ? { ...prompt, spoken: t("hint.follow") } : prompt;
}
