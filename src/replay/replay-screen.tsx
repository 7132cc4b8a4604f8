import type { ReactNode } from "react";
import type { Hint, Parts, Review } from "../kit.ts";
import { stepTo } from "../narration.ts";
import type { Faces } from "../terminal/faces.ts";
import { bodyOf, Frame } from "../terminal/frame.tsx";
import type { Key } from "../terminal/keys.ts";
import { Metronome } from "../terminal/metronome.ts";
import { commonKeys, Pages, pressCommon } from "../terminal/pages.tsx";
import { clamp, type Screen, type Size } from "../terminal/screen.ts";
import type { Stage } from "../terminal/stage.ts";
import { branch, makeTimeline, type Recording } from "./recording.ts";
import { makeStrip, makeTrack, withPlayhead } from "./timeline.ts";

const PACES = [0.05, 0.1, 0.25, 0.5, 1, 2, 4];
const FAR = Number.MAX_SAFE_INTEGER;
const STEPS = new Map(
  Object.entries({ left: -1, right: 1, pageup: -10, pagedown: 10, home: -FAR, end: FAR }),
);

const HELP: Hint[] = [
  ["← →", "step back or on"],
  ["page up, page down", "step ten turns"],
  ["home, end", "jump to the deal or the last turn"],
  ["tab, space", "play or pause"],
  ["↑ ↓", "play faster or slower"],
  ["l", "list every entry with its time, and the review"],
  ["p", "play on from here as a new game"],
];

/** Steps through a saved game. It only ever reads the save. */
export class ReplayScreen<T extends Parts> implements Screen {
  readonly #stage: Stage;
  readonly #recording: Recording<T>;
  readonly #faces: Faces<T>;
  readonly #player: Metronome;
  readonly #last: number;
  #count: number;
  #track = "";
  #review?: Review;

  constructor(stage: Stage, recording: Recording<T>, faces: Faces<T>, count = 0) {
    this.#stage = stage;
    this.#recording = recording;
    this.#faces = faces;
    this.#last = recording.moments.length - 1;
    this.#count = Math.min(count, this.#last);
    this.#player = new Metronome(stage, PACES, 0.5, () => {
      this.#move(1);
      return this.#count < this.#last;
    });
    stage.notice = recording.notice;
    stage.when(recording.kit.review(recording.moments), (review) => {
      this.#review = review;
    });
  }

  extent(window: Size): Size {
    const { columns, rows } = this.#faces.extent(
      this.#recording.moments[0].position.context,
      window,
    );
    return { columns, rows: rows + 2 };
  }

  pause(): void {
    this.#player.pause();
  }

  async press(key: Key): Promise<void> {
    const step = STEPS.get(key.name);
    if (step) {
      this.pause();
      this.#move(step);
    } else if (key.name === "tab" || key.name === "space") this.#togglePlay();
    else if (key.name === "l") this.#showLog();
    else if (key.name === "p") await this.#playOn();
    else if (!this.#player.adjust(key.name)) await pressCommon(this.#stage, key, HELP);
  }

  draw(size: Size): ReactNode {
    const { kit, moments, timeline, places, name } = this.#recording;
    const { columns, rows } = bodyOf(size);
    const { position } = moments[this.#count];
    const last = moments[this.#last].position;
    const picture = this.#faces.picture(position, { columns, rows: rows - 1 }, last);
    if (this.#track.length !== columns) this.#track = makeTrack(timeline, this.#last, columns);
    const { running, seconds } = this.#player;
    return (
      <Frame
        {...picture}
        title="REPLAY"
        subtitle={name}
        status={`turn ${this.#count} of ${this.#last} · ${seconds} s a turn`}
        message={{ text: this.#commentary() }}
        foot={[
          withPlayhead(this.#track, this.#count, this.#last),
          makeStrip(timeline, places[this.#count], columns),
        ]}
        keys={[
          ["←→", "step"],
          ["tab", running ? "pause" : "play"],
          ["↑↓", "speed"],
          ...(kit.noBranching?.(last.context) ? [] : [["p", "play on"] as const]),
          ["l", "log"],
          ...commonKeys(this.#stage).slice(0, -1),
          ["h", "help"],
          ["q", "quit"],
        ]}
      />
    );
  }

  #commentary(): string {
    const { kit, moments } = this.#recording;
    if (this.#count === this.#last && this.#review) return this.#review.verdict.join(" ");
    if (this.#count === 0) return "The deal.";
    const told = kit.words.tell(stepTo(moments[this.#count]));
    return `${told} ${this.#review?.remarks.get(this.#count) ?? ""}`;
  }

  #move(step: number): void {
    this.#count = clamp(this.#count + step, 0, this.#last);
  }

  #togglePlay(): void {
    if (this.#player.running) this.pause();
    else {
      if (this.#count === this.#last) this.#count = 0;
      this.#player.start();
    }
  }

  #showLog(): void {
    const lines = makeTimeline(this.#recording.timeline, this.#review);
    this.#stage.open(new Pages(this.#stage, "LOG", lines));
  }

  async #playOn(): Promise<void> {
    this.#stage.swap(this.#faces.play(this.#stage, await branch(this.#recording, this.#count)));
  }
}
