import type { ComponentChildren } from "preact";
import { Ghost } from "../art/ghost";
import { Icon } from "../art/icons";
import { Unreachable } from "../backend";
import { errorMessage, OFFLINE } from "./errors";
import "./alert.css";

/** An error as a picture and a sentence. */
export function describeError(error: unknown): { picture: ComponentChildren; text: string } {
  const away = error === OFFLINE || error instanceof Unreachable;
  return {
    picture: away ? <Icon name="offline" /> : <Ghost mood="oops" />,
    text: errorMessage(error),
  };
}

/** Tells of an error for as long as it is given one. It is part of the page, and covers nothing. */
export function Alert({ error }: { error: unknown }) {
  if (!error) return null;
  const { picture, text } = describeError(error);
  return (
    <p class="alert" role="alert">
      <span class="alert-picture">{picture}</span>
      {text}
    </p>
  );
}
