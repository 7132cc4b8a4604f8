/** Before anything is dealt from a list: typing it in, and seeing how it is read. */

import { deckOf } from "../../../../machines/bingo/deck.ts";
import { clip } from "../../../lib/text.ts";
import { problemIn, type Screen } from "../../../ui/screen.ts";
import { editorScreen } from "../../../ui/screens/editor.tsx";
import { type Field, formScreen } from "../../../ui/screens/form.tsx";
import { columnsOf, inHalves } from "../files/lists/columns.ts";
import {
  EXAMPLE,
  type ListOptions,
  readingOf,
  type Source,
  sourceOf,
} from "../files/lists/read.ts";
import { tellList } from "../text/list.ts";

export type TypingOptions = ListOptions & { readonly typeWords?: boolean };

/** Goes on to `next` with the options as they are then. With no list, or the example, that is at once. */
export async function afterList<Options extends TypingOptions>(
  options: Options,
  next: (options: Options) => Screen | Promise<Screen>,
  onChoice?: (chosen: ListOptions) => void,
): Promise<Screen> {
  if (options.typeWords) {
    // What was chosen for a list still holds once the list has been corrected.
    let kept: ListOptions = {};
    return editorScreen(
      "YOUR LIST",
      "Type or paste an entry on each line, or a clue, Tab and its answer.",
      (typedWords) =>
        afterList({ ...options, ...kept, typeWords: false, typedWords }, next, (chosen) => {
          kept = chosen;
        }),
    );
  }
  if ((options.words ?? options.typedWords ?? EXAMPLE) === EXAMPLE) return next(options);
  const source = await sourceOf(options);
  const preview = (chosen: ListOptions): string[] => {
    onChoice?.({ ...options, ...chosen });
    try {
      const { list, notes } = readingOf(source, { ...options, ...chosen });
      return tellList(deckOf(list), notes).map(forScreen);
    } catch (error) {
      return [forScreen(problemIn(error))];
    }
  };
  return formScreen(
    "YOUR LIST",
    fieldsFor(source, options),
    (chosen) => next({ ...options, ...chosen }),
    preview,
  );
}

/** Advice names the options of the command line, for which this screen has rows. */
function forScreen(text: string): string {
  return text
    .replace(/Give --column for .*/, 'Choose one under "On the cards".')
    .replace("give --header", 'say so under "First row"')
    .replace("give --column line", 'choose "each line whole"')
    .replace(
      /give --clue-column 1|make it the clue with --clue-column/,
      'choose a column under "Called"',
    );
}

function fieldsFor({ table, pictures }: Source, options: ListOptions): Field<ListOptions>[] {
  if (pictures) {
    const choices = [
      ["on", { captions: true }],
      ["off", { captions: false }],
    ] as const;
    const about = "With the names off the cards, players must know each picture by its name.";
    return [
      {
        label: "Captions",
        about,
        choices: options.captions === false ? choices.toReversed() : choices,
      },
    ];
  }
  const asRead = ["as below", {}] as const;
  const columns = columnsOf(inHalves(table)).map(
    (name, n) => [clip(`column ${name}`, 32), `${n + 1}`] as const,
  );
  const header: Field<ListOptions> = {
    label: "First row",
    about: "A header names the columns, and is not played.",
    choices: [asRead, ["is a header", { header: true }], ["is an entry", { header: false }]],
  };
  if (columns.length < 2) return [header];
  return [
    {
      label: "On the cards",
      about: "Check the list below, and change these if it is not what you meant.",
      choices: [
        asRead,
        ...columns.map(([name, column]) => [name, { column, clueColumn: undefined }] as const),
        ["each line whole", { column: "line", clueColumn: undefined }],
        ["every cell", { column: "all", clueColumn: undefined }],
      ],
    },
    {
      label: "Called",
      about: "Another column can be called, as a clue to what is on the cards.",
      choices: [asRead, ...columns.map(([name, clueColumn]) => [name, { clueColumn }] as const)],
    },
    header,
  ];
}
