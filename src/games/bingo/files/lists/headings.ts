/** What the name of a column says that it holds. */

const KINDS = {
  clue: "clue question call prompt definition meaning hint problem sum front frage pregunta domanda",
  answer: "answer solution result card square back antwort respuesta réponse risposta",
  word: `word bingoword wordlist bingowordlist phrase entry entrie term item vocabulary buzzword
    title song songname songtitle track trackname tracktitle name text label option tile quote`,
  language: `translation english french german spanish italian portuguese dutch welsh latin russian
    chinese japanese arabic deutsch englisch français anglais español inglés italiano inglese`,
  // These are there for the list's keeper.
  aside: "# no nr number id index note comment remark category topic tag point score weight",
};

export type Heading = keyof typeof KINDS;

const BY_NAME = new Map(
  Object.entries(KINDS).flatMap(([kind, names]) =>
    names.split(/\s+/).map((name) => [name, kind as Heading]),
  ),
);

export function kindOfHeading(heading = ""): Heading | undefined {
  const name = heading.toLowerCase().replace(/[\s_:.*-]/g, "");
  return BY_NAME.get(name) ?? BY_NAME.get(name.replace(/s$/, ""));
}

/** Whether a column of this name holds what goes on the cards. */
export function namesEntries(heading: string): boolean {
  return ["word", "answer"].includes(kindOfHeading(heading) ?? "");
}
