import type { Beat, Cast, Frame, GameModule, Stage, ViewOf } from "../game";
import type { Link, News } from "../link/link";
import { playersOf } from "../players";
import { sound } from "../sound";
import { Store } from "../store";
import type { Table } from "../wire";
import { doubleTapMs, lengthOf } from "./timing";

/** How far a screen has shown a table, so that a reload returns to the same moment. */
export interface Bookmark {
  seen: number;
  /** The seat for which the others look away, and the last version that they saw. */
  hidden?: { seat: number; since: number };
}

/** Why nothing goes on until somebody taps. */
export type Pause = { kind: "beat" } | { kind: "curtain"; seat: number } | { kind: "look-back" };

/** The stage, and what else the shell needs to draw the page round it. */
export interface Scene extends Stage {
  table: Table;
  mine: number[];
  online: boolean;
  /** Why our move has not got through yet, if it has not. */
  trouble: unknown;
  /** Nothing is left to show. */
  idle: boolean;
  tip: string | null;
  pause: Pause | null;
  resume(): void;
  /** Ask a helper of the seat whose turn it is. */
  helper(name: string): Promise<unknown>;
  /** Run `read` for the seat whose turn it is, behind the curtain if the screen is shared. */
  inPrivate(read: () => Promise<void>): void;
}

export interface Crew {
  game: GameModule;
  link: Link;
  options: object;
  bookmark: Bookmark;
  onBookmark?(bookmark: Bookmark): void;
  onRefusal?(error: unknown): void;
}

/** While the others look away: who may look, whether they were asked, and what they are missing. */
interface Privacy {
  seat: number;
  asked: boolean;
  missed: Frame[];
}

/** Turns the news of a table into one scene after another: each event once, in order, in beats. */
export class Director {
  readonly scene = new Store<Scene | null>(null);

  private news: News | undefined;
  private view: ViewOf | undefined;
  private readonly queue: Frame[] = [];
  private seen: number;
  private turn: number | null = null;
  private playing: Scene["playing"] = null;
  private pause: (Pause & { resume(): void }) | null = null;
  private privacy: Privacy | null;
  private reading: (() => Promise<void>) | null = null;
  /** No move is offered until this version has been shown. */
  private awaited = 0;
  private online = true;
  private trouble: unknown = null;
  private busy = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly crew: Crew) {
    const { seen, hidden } = crew.bookmark;
    this.seen = seen;
    this.privacy = hidden ? { seat: hidden.seat, asked: false, missed: [] } : null;
    crew.link.open({
      hear: (news) => this.hear(news),
      connected: (online) => {
        if (online === this.online) return;
        this.online = online;
        this.publish();
      },
      delayed: (trouble) => {
        this.trouble = trouble;
        this.publish();
      },
    });
  }

  stop(): void {
    clearTimeout(this.timer);
    this.crew.link.close();
  }

  private hear(news: News): void {
    this.news = news;
    this.view ??= news.view;
    for (const frame of news.frames) {
      if (frame.version > this.seen) {
        this.queue.push(frame);
      } else {
        // Shown before a reload, but only to the seat behind the curtain.
        this.privacy?.missed.push(frame);
        this.view = frame.after;
      }
    }
    void this.run();
  }

  private async run(): Promise<void> {
    if (!this.busy) {
      this.busy = true;
      for (let task = this.nextTask(); task; task = this.nextTask()) await task;
      this.busy = false;
    }
    this.publish();
  }

  /** Start the next thing that takes time, if there is any. */
  private nextTask(): Promise<void> | undefined {
    const actor = this.view?.actor;
    if (typeof actor === "number") this.turn = actor;
    if (this.privacy && !this.keepsPrivate(this.privacy)) return this.lookBack(this.privacy);

    const frame = this.queue.shift();
    if (frame) return this.show(frame);
    if (typeof actor !== "number") return undefined;
    if (this.reading) return this.read(actor, this.reading);
    if (this.choosesInSecret() && this.needsCurtain(actor)) return this.drawCurtain(actor);
    return undefined;
  }

  private async show(frame: Frame): Promise<void> {
    const beats = this.crew.game.beats(frame, this.cast);
    const lastHeld = beats.findLast((beat) => beat.lasts === "until-tapped");
    for (const beat of beats) {
      const { actor } = frame.event;
      if (beat.secret && typeof actor === "number") await this.drawCurtain(actor);
      if (beat === beats[0]) this.privacy?.missed.push(frame);
      await this.perform(frame, beat);
      // What has been tapped away is gone, even if a reload comes before the event has ended.
      if (beat === lastHeld) this.mark(frame.version);
    }
    this.arrive(frame);
    this.mark(frame.version);
  }

  private async perform(frame: Frame, beat: Beat): Promise<void> {
    this.playing = { ...frame, ...beat };
    if (beat.sound) sound(beat.sound);
    await this.wait(lengthOf(beat));
    if (beat.lasts === "until-tapped") await this.waitForTap({ kind: "beat" });
  }

  private arrive(frame: Frame): void {
    this.playing = null;
    this.view = frame.after;
  }

  private wait(ms: number): Promise<void> {
    this.publish();
    return new Promise((resolve) => {
      this.timer = setTimeout(resolve, ms);
    });
  }

  private waitForTap(pause: Pause): Promise<void> {
    return new Promise((resolve) => {
      const resume = () => {
        this.pause = null;
        resolve();
      };
      this.pause = { ...pause, resume };
      this.publish();
    });
  }

  private mark(seen: number): void {
    this.seen = seen;
    const { privacy } = this;
    const since = (privacy?.missed[0]?.version ?? seen + 1) - 1;
    this.crew.onBookmark?.(privacy ? { seen, hidden: { seat: privacy.seat, since } } : { seen });
  }

  // Secrets on a shared screen.

  private needsCurtain(seat: number): boolean {
    const shared = (this.news?.mine.length ?? 0) > 1;
    return shared && !(this.privacy?.asked && this.privacy.seat === seat);
  }

  private async drawCurtain(seat: number): Promise<void> {
    if (!this.needsCurtain(seat)) return;
    this.privacy = { seat, asked: true, missed: this.privacy?.missed ?? [] };
    sound("curtain");
    await this.waitForTap({ kind: "curtain", seat });
  }

  private choosesInSecret(): boolean {
    const { view, news, crew } = this;
    const ours = news?.mine.some((seat) => seat === view?.actor);
    return Boolean(view && ours && crew.game.choosesInSecret?.(view));
  }

  private keepsPrivate({ seat }: Privacy): boolean {
    // A helper may be asked again at each step of a turn, and one curtain has to do for them all.
    const helped = Boolean(this.cast.players[seat]?.helpers.length);
    const goesOn = this.turn === seat && this.view?.actor !== null;
    const sameTurn = (this.crew.game.curtainLastsTheTurn || helped) && goesOn;
    return sameTurn || this.choosesInSecret();
  }

  private async read(seat: number, reading: () => Promise<void>): Promise<void> {
    await this.drawCurtain(seat);
    this.publish();
    await reading();
    this.reading = null;
  }

  /** Call the others back, and play them the public side of what they missed. */
  private async lookBack({ missed }: Privacy): Promise<void> {
    await this.wait(doubleTapMs());
    const present = this.view;
    this.view = missed[0]?.before ?? present;
    const firstActor = missed[0]?.event.actor;
    if (typeof firstActor === "number") this.turn = firstActor;
    sound("chime");
    await this.waitForTap({ kind: "look-back" });
    for (const { event, ...rest } of missed) {
      const frame = { ...rest, event: { ...event, secret: undefined } };
      for (const beat of this.crew.game.beats(frame, this.cast)) await this.perform(frame, beat);
      this.arrive(frame);
    }
    this.view = present;
    this.privacy = null;
    this.mark(this.seen);
  }

  // Moves.

  private async send(moves: string[]): Promise<void> {
    if (this.legal.length === 0) return;
    let version = this.seen;
    this.awaited = Number.POSITIVE_INFINITY;
    this.publish();
    try {
      for (const move of moves) version = (await this.crew.link.send?.(version, move)) ?? version;
    } catch (error) {
      this.crew.onRefusal?.(error);
    }
    this.awaited = version;
    this.publish();
  }

  private get legal(): string[] {
    return this.busy || this.seen < this.awaited ? [] : (this.news?.legal ?? []);
  }

  private get cast(): Cast {
    return { options: this.crew.options, players: playersOf(this.news?.table.seats ?? []) };
  }

  private publish(): void {
    const { news, view, pause } = this;
    if (!news || !view) return;
    this.scene.set({
      ...this.cast,
      view,
      version: this.seen,
      playing: this.playing,
      turn: view.actor === null ? null : this.turn,
      legal: this.legal,
      table: news.table,
      mine: news.mine,
      online: this.online,
      trouble: this.trouble,
      idle: !this.busy,
      tip: news.tip ?? null,
      pause,
      resume: () => {
        if (pause === this.pause) pause?.resume();
      },
      play: (...moves) => void this.send(moves),
      helper: async (name) => this.crew.link.helper?.(this.turn ?? 0, name),
      inPrivate: (read) => {
        this.reading = read;
        void this.run();
      },
    });
  }
}
