/**
 * A screen is an actor and the component that draws it. Its state lives in the actor, outside
 * React, because keys that arrive together would each see stale React state.
 */

import type { FunctionComponent } from "react";
import type {
  ActorRef,
  AnyActorLogic,
  AnyActorRef,
  AnyEventObject,
  InputFrom,
  Snapshot,
} from "xstate";
import type { ShowProgress } from "../cli/progress.ts";
import type { Hint } from "../dialogue/commands.ts";
import { Misuse, Problem, Refused } from "../lib/errors.ts";
import type { Size } from "./size.ts";
import type { Key } from "./terminal/keys.ts";

export interface Traits {
  /** The most of `window` that the screen can put to use; by default `USUAL`. */
  extent?(window: Size): Size;
  /** The smallest frame that it works in, if that is more than `SMALLEST`. */
  readonly least?: Size;
  /** The keys to list when a screen with no prompt is asked for help. */
  readonly help?: readonly Hint[];
  readonly usesMouse?: boolean;
  /** Whether it takes `prompt.quit`, and wants that in place of being closed. */
  readonly asksToQuit?: boolean;
  /** What to print if the program ends with this screen open, on top or beneath. */
  farewell?(): string[];
}

export interface Screen extends Traits {
  readonly logic: AnyActorLogic;
  readonly input: unknown;
  readonly Component: FunctionComponent<{ actor: AnyActorRef }>;
}

export function makeScreen<Logic extends AnyActorLogic>(
  logic: Logic,
  input: InputFrom<Logic>,
  Component: Screen["Component"],
  traits: Traits = {},
): Screen {
  return { logic, input, Component, ...traits };
}

/**
 * A key as an event, such as `key.enter` or `key.q`, with the size of the frame that it fell on.
 */
export interface KeyEvent extends Key {
  readonly type: `key.${string}`;
  readonly frame: Size;
  /** Whether there is no screen to go back to. */
  readonly onFirstScreen: boolean;
}

/** Sent to a screen that is covered or asks a question: nothing on it should now run by itself. */
export interface Interrupted {
  readonly type: "interrupted";
}

/** One that takes long can `report` how far it has got. */
export type MakeScreen = (report: ShowProgress) => Screen | Promise<Screen>;

/** What a screen can ask of the app. */
export type Navigation =
  /** The new screen takes the place of so many of the top ones. */
  | { readonly type: "open"; readonly make: MakeScreen; readonly replacing?: number }
  /** `send` goes to the screen that is uncovered. */
  | { readonly type: "back"; readonly send?: AnyEventObject }
  /** Closes whatever covers the game that asks to quit. */
  | { readonly type: "surface" }
  /** `quit` lets a game ask first, and `end` does not. */
  | { readonly type: "quit" }
  | { readonly type: "end" };

type AppRef = ActorRef<Snapshot<unknown>, Navigation>;

/** The target for `sendTo` by which a screen reaches the app. */
export function theApp({ system }: { system: { get(id: string): AppRef | undefined } }): AppRef {
  const app = system.get("app");
  if (!app) throw new Error("A screen is running outside the app.");
  return app;
}

/** The words of an error that the player can do something about. Any other is thrown on. */
export function problemIn(error: unknown): string {
  if (error instanceof Problem || error instanceof Misuse || error instanceof Refused)
    return error.message;
  throw error;
}
