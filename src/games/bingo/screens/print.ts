/** Printing cards from the home screen. */

import { resolve } from "node:path";
import type { Screen } from "../../../ui/screen.ts";
import { type Field, formScreen } from "../../../ui/screens/form.tsx";
import { pagesScreen } from "../../../ui/screens/pages.tsx";
import { STRIP_TICKETS } from "../deal.ts";
import { keptCodes } from "../files/kept.ts";
import type { PrintOptions } from "../print/batch.ts";
import { printCards, tellPrinted } from "../print/cli.ts";
import { keptSets, makeSets } from "../print/sets.ts";
import { parseFreeText, parseTitle } from "../text/cards.ts";
import { afterList, type TypingOptions } from "./list.ts";
import { KIND_FIELD, SETS_OFFERED, WORDS_FIELD } from "./setup.ts";

export function printScreen(): Screen {
  const again = keptCodes().slice(0, SETS_OFFERED);
  const fields: Field<PrintOptions & TypingOptions>[] = [
    {
      label: "Cards",
      about:
        "They go to a PDF and a CSV in the current folder, and Parlor keeps the set to check claims.",
      choices: [
        ...[24, 12, 36, 60, 120, 240, 600].map(
          (count) => [`${count} new ones`, { count }] as const,
        ),
        ...again.map((reprint) => [`set ${reprint} again`, { reprint }] as const),
      ],
    },
    {
      label: "Title",
      about: "The name of the event, on each card and on the big screen.",
      typed: (title) => ({ title: parseTitle(title) }),
    },
    KIND_FIELD,
    WORDS_FIELD,
    {
      label: "Free square",
      about: "Your own words for the centre square, which is then free.",
      typed: (text) => ({ free: true, freeText: parseFreeText(text) }),
    },
    {
      label: "Paper",
      about: "Four cards to a page, or a strip of six tickets.",
      choices: [
        ["A4", {}],
        ["Letter", { paper: "letter" }],
      ],
    },
  ];
  return formScreen("PRINT CARDS", fields, (chosen) => afterList(chosen, printedScreen));
}

async function printedScreen(chosen: PrintOptions): Promise<Screen> {
  const count = chosen.balls === 90 && chosen.count ? chosen.count / STRIP_TICKETS : chosen.count;
  const printed = await printCards({ ...chosen, count }, () => {});
  const made = tellPrinted(
    {
      ...printed,
      pdf: printed.pdf && resolve(printed.pdf),
      csv: printed.csv && resolve(printed.csv),
      html: printed.html && resolve(printed.html),
    },
    chosen.reprint !== undefined,
  );
  return pagesScreen("PRINT CARDS", [
    ...made,
    "",
    "The sets that are kept:",
    ...makeSets(keptSets()),
  ]);
}
