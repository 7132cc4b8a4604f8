/**
 * What a page keeps. Storage shares it between tabs. The tab's history holds a copy, which lasts
 * through a reload even where storage is forbidden.
 */

import * as v from "valibot";

export interface Store<Kept> {
  /** The newest copy that there is. */
  read(): Kept | undefined;
  /** `fragment` is for the address bar, which a browser can hand on to another. */
  write(kept: Kept, fragment?: string): void;
}

const KEY = `parlor ${location.pathname.toLowerCase().replace(/\/+$/, "")}`;

export function storeOf<Kept extends object>(schema: v.GenericSchema<unknown, Kept>): Store<Kept> {
  let latest: { readonly version: number } | undefined;
  const newest = (): typeof latest => {
    const stored = ifAllowed(() => JSON.parse(localStorage.getItem(KEY) ?? "null"));
    return [stored, history.state, latest].filter(Boolean).sort((a, b) => b.version - a.version)[0];
  };
  return {
    read() {
      const { success, output } = v.safeParse(schema, newest());
      return success ? output : undefined;
    },
    write(kept, fragment = location.hash) {
      latest = { ...kept, version: (newest()?.version ?? 0) + 1 };
      ifAllowed(() => localStorage.setItem(KEY, JSON.stringify(latest)));
      ifAllowed(() => history.replaceState(latest, "", location.pathname + fragment));
    },
  };
}

/** A browser may forbid storage, and Safari limits how often the history may change. */
function ifAllowed<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
