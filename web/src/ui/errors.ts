import { Refused } from "../backend";
import { type MessageKey, t } from "../device/language";

/** A failure that the page finds by itself, with the text that tells of it. */
export class PageError extends Error {
  constructor(readonly text: MessageKey) {
    super(text);
  }
}

/** What went wrong, in the player's language. */
export function errorMessage(error: unknown): string {
  if (error instanceof PageError) return t(error.text);
  return error instanceof Refused ? t(`refusal.${error.code}`) : t("trouble.unreachable");
}
