/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

type Child = Node | string | false | undefined;

/** An element. Text only ever goes in as text, so a name or a word can never be markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

export function byId<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/**
 * A screen reader reads a live region out whenever it is set, so it is set only when it differs.
 */
export function setText(id: string, text = ""): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
