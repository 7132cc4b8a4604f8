const STYLE =
  "body{font:1.2rem/1.5 system-ui,sans-serif;max-width:40rem;margin:3rem auto;padding:0 1rem}code{overflow-wrap:anywhere;user-select:all}";

/** A page that only has something to say. `body` is markup, so any text in it must be `escaped`. */
export function plainPage(heading: string, body: string): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark"><link rel="icon" href="data:,">
<title>${heading}</title><style>${STYLE}</style><main><h1>${heading}</h1>${body}</main></html>`;
}

export function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

export const WRONG_URL = plainPage(
  "No game is at this address",
  "<p>If you typed it, check it letter by letter. If it worked on another day, that game is over.</p><p>Scan the code on the host's screen again, or ask them for today's address.</p>",
);
