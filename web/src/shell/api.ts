/** The one module that reaches the server. */

import type { Book, Trial } from "../puzzles/wire";
import { ROOT } from "./router";
import type {
  Found,
  GameInfo,
  Games,
  Join,
  Joined,
  LessonStep,
  Made,
  Reach,
  Reason,
  Review,
  SeatWish,
  Table,
} from "./wire";

const GIVE_UP_AFTER_MS = 15_000;
const RETRY_AFTER_MS = 1_000;
const MAX_BODY_BYTES = 64 * 1024;

/** The server's "no", as opposed to its silence. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly code: Reason,
    /** The server's own sentence, in English. */
    readonly detail = "",
  ) {
    super(code);
  }
}

async function request<T>(path: string, { key, body }: { key?: string; body?: object } = {}) {
  const json = body && !(body instanceof Blob);
  const response = await fetch(new URL(`api/${path}`, ROOT), {
    method: body ? "POST" : "GET",
    headers: {
      ...(json && { "Content-Type": "application/json" }),
      ...(key && { Authorization: `Bearer ${encodeURIComponent(key)}` }),
    },
    body: json ? JSON.stringify(body) : (body as Blob | undefined),
    signal: AbortSignal.timeout(GIVE_UP_AFTER_MS),
  });
  const answer = await response.json();
  if (!response.ok)
    throw answer.code ? new Refused(response.status, answer.code, answer.detail) : answer;
  return answer as T;
}

/**
 * Repeat a request that is safe to repeat until it is answered, or refused for good. `onTrouble`
 * hears of each failure on the way, and then of null.
 */
export async function persist<T>(
  attempt: () => Promise<T>,
  signal: AbortSignal,
  onTrouble?: (error: unknown) => void,
): Promise<T> {
  while (!signal.aborted) {
    let trouble: unknown = null;
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof Refused && error.status !== 429 && error.status < 500) throw error;
      trouble = error;
    } finally {
      onTrouble?.(trouble);
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS));
  }
  // Whoever asked has left the page, so neither an answer nor an error is wanted.
  return new Promise(() => undefined);
}

export async function gameInfo(name: string): Promise<GameInfo> {
  const info = (await request<Games>("games")).games.find((game) => game.name === name);
  if (!info) throw new Refused(404, "not-found");
  return info;
}

export const makeTable = (game: string, options: object, seats: SeatWish[]) =>
  request<Made>("ui/tables", { body: { game, options, seats } });

/** The files for an option whose value is a table. */
export function optionFiles<T>(game: string, option: string) {
  const path = `ui/files/${game}/${option}`;
  return {
    shipped: () => request<Record<string, T>>(path),
    address: (name: string) => new URL(`api/${path}/${name}.toml`, ROOT).href,
    // One byte too many is enough to be refused, and a film chosen by mistake stays at home.
    check: (file: File) => request<T>(path, { body: file.slice(0, MAX_BODY_BYTES + 1) }),
  };
}

export const table = (id: string, key?: string) => request<Table>(`tables/${id}`, { key });

export const makeMove = (id: string, key: string | undefined, version: number, move: string) =>
  request<Table>(`tables/${id}/moves`, { key, body: { version, move } });

export const askHelper = (id: string, key: string | undefined, name: string) =>
  request<unknown>(`ui/tables/${id}/helpers/${name}`, { key });

export const again = (id: string, key: string) =>
  request<Found>(`ui/tables/${id}/again`, { key, body: {} });

export const lessonStep = (game: string, step: number) =>
  request<LessonStep>(`ui/lessons/${encodeURIComponent(game)}?step=${step}`);

export const puzzles = () => request<Book>("ui/puzzles");

export const crankPuzzle = (id: string, gears: string[]) =>
  request<Trial>(`ui/puzzles/${id}/crank`, { body: { gears } });

export function openSocket(id: string): WebSocket {
  return new WebSocket(new URL(`api/tables/${id}/live`, ROOT).href.replace(/^http/, "ws"));
}

export const join = (id: string, who: Join) => request<Joined>(`tables/${id}/join`, { body: who });

export const handOver = (id: string, makerKey: string, seat: number, to: string) =>
  request<Table>(`ui/tables/${id}/seats/${seat}`, { key: makerKey, body: { to } });

export const findByCode = (code: string) => request<Found>(`ui/codes/${encodeURIComponent(code)}`);

export const reach = () => request<Reach>("ui/reach");

export const openToHome = (hostToken: string) =>
  request<Reach>("ui/lan", { key: hostToken, body: {} });

export const wholeGame = (id: string, key: string | undefined) =>
  request<Table>(`tables/${id}?since=0&views=true`, { key });

export const review = (id: string) => request<Review>(`ui/tables/${id}/review`);

export const recordAddress = (id: string) => new URL(`api/tables/${id}/record`, ROOT).href;
