/** When actors are at rest, and when their changes are drawn. */

import { setTimeout as sleep } from "node:timers/promises";
import { useSelector } from "@xstate/react";
import { useMemo } from "react";
import { type AnyActorRef, isMachineSnapshot, type Observer, toObserver, waitFor } from "xstate";

/** Settles once no actor is busy with a turn or with opening a screen. */
export async function settled(app: AnyActorRef): Promise<void> {
  for (let busy = busyIn(app); busy; busy = busyIn(app)) {
    // An actor that stops or fails is no longer busy either.
    await waitFor(busy, (snapshot) => !snapshot.hasTag("busy")).catch(() => {});
  }
}

function busyIn(actor: AnyActorRef): AnyActorRef | undefined {
  const snapshot: unknown = actor.getSnapshot();
  if (!isMachineSnapshot(snapshot) || snapshot.status !== "active") return undefined;
  if (snapshot.hasTag("busy")) return actor;
  return Object.values<AnyActorRef>(snapshot.children).map(busyIn).find(Boolean);
}

const due = new Set<() => void>();

/** A frame of a turn half done is drawn only if the rest takes longer than this. */
const BUSY_WAIT_MS = 12;

async function drawWhatIsDue(app?: AnyActorRef): Promise<void> {
  if (app && busyIn(app)) await Promise.race([settled(app), sleep(BUSY_WAIT_MS)]);
  const listeners = [...due];
  due.clear();
  for (const listener of listeners) listener();
}

interface Watchable<State> extends Pick<AnyActorRef, "system"> {
  getSnapshot(): State;
  subscribe(next: (snapshot: State) => void): { unsubscribe(): void };
}

/**
 * An actor's snapshot. Changes are passed on once the event loop turns, so keys that arrive
 * together, and the steps that one key sets off, make a single frame.
 */
export function useSnapshot<State>(actor: Watchable<State>): State {
  const paced = useMemo(
    () => ({
      getSnapshot: () => actor.getSnapshot(),
      subscribe(observer: Observer<State> | ((snapshot: State) => void)) {
        const tell = (): void => toObserver(observer).next?.(actor.getSnapshot());
        return actor.subscribe(() => {
          if (due.size === 0) setImmediate(drawWhatIsDue, actor.system.get("app"));
          due.add(tell);
        });
      },
    }),
    [actor],
  );
  return useSelector(paced, (snapshot) => snapshot);
}
