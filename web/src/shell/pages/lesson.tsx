import * as api from "../api";
import { LessonLink } from "../link/lesson-link";
import { t } from "../messages";
import { Performance, useScene } from "../play/performance";
import { type OpenBox, openBox } from "../shelf";
import { remember } from "../storage";
import { LinkButton } from "../ui/button";
import { complain } from "../ui/toast";
import { useLoaded } from "../ui/use-loaded";
import { useTitle } from "../ui/use-title";
import type { LessonStep } from "../wire";
import { Notice } from "./notice";

/** A guided first game. Its step is kept with the page in the history, so a reload loses nothing. */
export function LessonPage({ name }: { name: string }) {
  const step: number = history.state?.step ?? 0;
  const { value, error } = useLoaded(() =>
    Promise.all([openBox(name), api.lessonStep(name, step)]),
  );
  return value ? <Lesson {...value[0]} step={step} first={value[1]} /> : <Notice error={error} />;
}

function Lesson({ box, game, step, first }: OpenBox & { step: number; first: LessonStep }) {
  useTitle(t(box.title));
  const scene = useScene(() => {
    remember(`taught.${box.name}`, true);
    return {
      game,
      link: new LessonLink(box.name, step, first),
      options: first.table.options ?? {},
      bookmark: { seen: first.table.version - first.table.events.length },
      onRefusal: complain,
    };
  });
  if (!scene) return <Notice />;
  const setUp = { page: "set-up", game: box.name } as const;
  return (
    <Performance
      scene={scene}
      game={game}
      title={t("lesson")}
      pointing
      tools={<LinkButton look="round" icon="fast" label={t("lesson.skip")} to={setUp} />}
      afterwards={<LinkButton look="gold" icon="play" label={t("lesson.now-you")} to={setUp} />}
    />
  );
}
