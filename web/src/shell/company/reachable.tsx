import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import * as api from "../api";
import { t } from "../messages";
import { text } from "../readers";
import { ROOT, takeFromFragment } from "../router";
import { recall, remember } from "../storage";
import { Button } from "../ui/button";
import { explain } from "../ui/toast";
import { useLoaded } from "../ui/use-loaded";
import type { Reach } from "../wire";

/** The secret by which the server knows the person who started it, if that is us. */
export function hostToken(): string | undefined {
  const token = takeFromFragment("host");
  if (token) remember("host", token);
  return recall("host", text);
}

const ON_LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/.test(ROOT.hostname);

interface ReachableProps {
  /** Open the server to the home network without asking again. */
  atOnce?: boolean;
  /** Given the address at which other devices find the server. */
  children(root: string): ComponentChildren;
}

/** Shows its children if other devices can reach the server, and otherwise the way to let them. */
export function Reachable({ atOnce, children }: ReachableProps) {
  const token = hostToken();
  const [asked, setAsked] = useState(atOnce);
  const ask = asked && token ? () => api.openToHome(token) : api.reach;
  const offer = token ? (
    <>
      <p>{t("reach.closed")}</p>
      <Button look="gold" icon="phone" label={t("reach.open")} onClick={() => setAsked(true)} />
    </>
  ) : (
    <p>{t("reach.not-host")}</p>
  );
  return (
    <Answer key={asked} ask={ask} otherwise={offer}>
      {children}
    </Answer>
  );
}

type AnswerProps = ReachableProps & { ask(): Promise<Reach>; otherwise: ComponentChildren };

function Answer({ ask, otherwise, children }: AnswerProps) {
  const { value: reach, error } = useLoaded(ask);
  if (error) {
    // The token is from an earlier start of the server.
    const stale = error instanceof api.Refused && error.status === 401;
    return <p role="alert">{stale ? t("reach.not-host") : explain(error)}</p>;
  }
  if (!reach) return null;
  const root = reach.url ?? (ON_LOOPBACK ? null : ROOT.href);
  if (!root) return otherwise;
  return (
    <>
      {children(root)}
      {reach.home_network && <p>{t("reach.this-wifi")}</p>}
    </>
  );
}
