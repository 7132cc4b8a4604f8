import type { ReactNode } from "react";
import type { GameEntry } from "../entry.ts";
import { GAMES } from "../games.ts";
import type { Hint } from "../kit.ts";
import type { GameOptions } from "../options.ts";
import { Form } from "../terminal/form.tsx";
import { Frame, Rows } from "../terminal/frame.tsx";
import { ARROWS, type Key } from "../terminal/keys.ts";
import { cycled, menuRow } from "../terminal/menu.ts";
import { Pages, pressCommon } from "../terminal/pages.tsx";
import type { Screen } from "../terminal/screen.ts";
import type { Stage } from "../terminal/stage.ts";
import { paint } from "../terminal/theme.ts";
import { Browser } from "./browser.tsx";
import { allListings } from "./listing.ts";
import { latest, openRunner, playScreen } from "./open.ts";
import { makeStatistics, statisticsOf } from "./statistics.ts";

interface Item {
  readonly title: string;
  readonly blurb: string;
  readonly open: () => Promise<Screen>;
  /** The game whose options this row offers. */
  readonly game?: GameEntry;
}

const MOVE: Hint = ["↑↓", "choose"];
const OPTIONS: Hint = ["→", "options"];

/** The menu. It reads no save until asked to, so it opens as fast with thousands as with none. */
export class HomeScreen implements Screen {
  readonly #stage: Stage;
  readonly #options: GameOptions;
  #index = 0;

  constructor(stage: Stage, options: GameOptions = {}) {
    this.#stage = stage;
    this.#options = options;
  }

  async press(key: Key): Promise<void> {
    const items = this.#items();
    this.#index = cycled(this.#index, ARROWS[key.name]?.[0] ?? 0, items.length);
    const { open, game } = items[this.#index];
    if (key.name === "enter") this.#stage.open(await open());
    else if (key.name === "right" && game) this.#stage.open(await this.#form(game));
    else {
      await pressCommon(this.#stage, key, [
        MOVE,
        ["enter", "open"],
        ["→", "choose a game's mode and rules"],
      ]);
    }
  }

  draw(): ReactNode {
    const items = this.#items();
    const rows = items.map(
      ({ title, blurb }, index) =>
        `${menuRow(title.padEnd(12), index === this.#index)}  ${paint(blurb, "dim")}`,
    );
    const keys: Hint[] = items[this.#index].game
      ? [["enter", "play"], OPTIONS]
      : [["enter", "open"]];
    return (
      <Frame
        title="PARLOR"
        subtitle="games for the terminal"
        body={<Rows rows={rows.flatMap((row) => ["", row])} />}
        keys={[MOVE, ...keys, ["h", "help"], ["q", "quit"]]}
      />
    );
  }

  #items(): Item[] {
    const stage = this.#stage;

    return [
      ...GAMES.map((game) => ({
        title: game.title,
        blurb: game.blurb,
        open: () => this.#start(game, {}),
        game,
      })),
      {
        title: "Continue",
        blurb: "the latest unfinished game",
        open: async () => playScreen(stage, await openRunner(await latest("unfinished"))),
      },
      { title: "Saved games", blurb: "resume, replay or delete", open: () => Browser.open(stage) },
      {
        title: "Statistics",
        blurb: "wins and records",
        open: async () =>
          new Pages(stage, "STATISTICS", makeStatistics(statisticsOf(await allListings()))),
      },
      ...GAMES.flatMap((game) =>
        (game.offers?.() ?? []).map((offer) => ({
          ...offer,
          open: () => this.#start(game, offer.options),
        })),
      ),
    ];
  }

  async #start(game: GameEntry, chosen: object): Promise<Screen> {
    return (await game.screens()).open(this.#stage, { ...this.#options, ...chosen });
  }

  async #form(game: GameEntry): Promise<Screen> {
    const fields = await (await game.screens()).fields();
    return new Form(this.#stage, game.title.toUpperCase(), fields, (chosen) =>
      this.#start(game, chosen),
    );
  }
}
