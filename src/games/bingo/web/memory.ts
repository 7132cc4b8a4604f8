/** What a phone keeps through a reload: its seat, its daubs, and how it likes to daub. */

export interface Memory {
  readonly token: string;
  automatic: boolean;
  /** The round that the daubs are from. */
  round?: number;
  /** Each is a card's id and the index of a square. */
  daubs: string[];
  /** Those of the round before. */
  put?: { readonly round?: number; readonly daubs: string[] };
}

const KEY = `parlor ${location.pathname.toLowerCase().replace(/\/+$/, "")}`;

export function recall(): Memory {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const fresh = {
    token: bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""),
    automatic: false,
    daubs: [],
  };
  try {
    return { ...fresh, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return fresh;
  }
}

export function remember(memory: Memory): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    // A browser may forbid storage. The seat then lasts as long as the page is open.
  }
}
