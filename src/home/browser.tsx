import type { ReactNode } from "react";
import type { Hint } from "../kit.ts";
import { deleteSave } from "../saves/file.ts";
import { bodyOf, Frame, Rows } from "../terminal/frame.tsx";
import type { Key } from "../terminal/keys.ts";
import { menuRows } from "../terminal/menu.ts";
import { commonKeys, pressCommon, scrollStep, YES_OR_NO } from "../terminal/pages.tsx";
import { clamp, type Screen, type Size, USUAL } from "../terminal/screen.ts";
import type { Stage } from "../terminal/stage.ts";
import { clip, quote } from "../text.ts";
import { detailsOf, type Listing, listings, makeRow } from "./listing.ts";
import { openRecording, openRunner, playScreen, replayScreen } from "./open.ts";

const KEYS: Hint[] = [
  ["↑↓", "choose"],
  ["enter", "resume"],
  ["v", "replay"],
  ["d", "delete"],
];
const NAME_WIDTH = 28;
const PAGE = bodyOf(USUAL).rows;

/** The saved games. It reads only as far down the list as has been looked at. */
export class Browser implements Screen {
  readonly #stage: Stage;
  readonly #unread = listings();
  readonly #read: Listing[] = [];
  #index = 0;
  #deleting = false;

  private constructor(stage: Stage) {
    this.#stage = stage;
  }

  static async open(stage: Stage): Promise<Browser> {
    const browser = new Browser(stage);
    await browser.#select(0);
    return browser;
  }

  async press(key: Key): Promise<void> {
    const stage = this.#stage;
    const chosen: Listing | undefined = this.#read[this.#index];
    const deleting = this.#deleting;
    this.#deleting = !deleting && key.name === "d" && chosen !== undefined;
    if (deleting) return key.name === "y" ? this.#delete(chosen) : undefined;
    // A game takes this screen's place, since playing it outdates the list.
    if (chosen && key.name === "enter") {
      return stage.swap(await playScreen(stage, await openRunner(chosen)));
    }
    if (chosen && key.name === "v") {
      return stage.open(await replayScreen(stage, await openRecording(chosen)));
    }
    await this.#select(this.#index + scrollStep(key, PAGE));
    await pressCommon(stage, key, KEYS);
  }

  draw(size: Size): ReactNode {
    const { columns, rows } = bodyOf(size);
    const chosen: Listing | undefined = this.#read[this.#index];
    const first = Math.max(0, this.#index - PAGE);
    const texts = this.#read.slice(first, this.#index + PAGE).map((listing) => {
      const row = makeRow({ ...listing, name: clip(listing.name, NAME_WIDTH) }, NAME_WIDTH);
      return clip(row.padEnd(columns - 3), columns - 3);
    });
    const question = this.#deleting && `Delete ${quote(chosen.name)} for good? (y/n)`;
    return (
      <Frame
        title="SAVED GAMES"
        subtitle="the last played first"
        body={
          <Rows
            rows={
              chosen
                ? menuRows(texts, this.#index - first, rows)
                : ["There are no saved games yet."]
            }
          />
        }
        message={
          question ? { text: question, style: "bold" } : { text: chosen ? detailsOf(chosen) : "" }
        }
        keys={question ? YES_OR_NO : [...(chosen ? KEYS : []), ...commonKeys(this.#stage)]}
      />
    );
  }

  async #select(index: number): Promise<void> {
    while (this.#read.length < Math.max(0, index) + PAGE) {
      const { value, done } = await this.#unread.next();
      if (done) break;
      this.#read.push(value);
    }
    this.#index = clamp(index, 0, this.#read.length - 1);
  }

  async #delete({ path }: Listing): Promise<void> {
    await deleteSave(path);
    this.#read.splice(this.#index, 1);
    await this.#select(this.#index);
  }
}
