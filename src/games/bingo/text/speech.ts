import { spawn } from "node:child_process";
import { once } from "node:events";
import type { View } from "../../../../machines/bingo/view.ts";
import { Problem } from "../../../lib/errors.ts";
import { listed } from "../../../lib/text.ts";
import { spoken } from "./spoken.ts";

const WINDOWS_VOICE = [
  "Add-Type -AssemblyName System.Speech",
  "$voice = New-Object System.Speech.Synthesis.SpeechSynthesizer",
  "if ($env:PARLOR_VOICE) { $voice.SelectVoice($env:PARLOR_VOICE) }",
  "$voice.Speak($env:PARLOR_SAY)",
].join("; ");

/**
 * The speech commands of macOS, Linux and Windows, and their options for a voice. PowerShell would
 * run what is in its arguments, so it finds the text and the voice in its environment.
 */
const COMMANDS: [name: string, argumentsFor: (text: string) => string[], voiceOption?: string][] = [
  ["say", (text) => [text], "-v"],
  ["espeak-ng", (text) => [text], "-v"],
  ["espeak", (text) => [text], "-v"],
  ["spd-say", (text) => ["--wait", text], "-y"],
  ["powershell", () => ["-NoProfile", "-Command", WINDOWS_VOICE]],
];

/**
 * A word must not pass for an option, nor for the commands that a voice takes in double brackets.
 */
function speakable(text: string): string {
  return text.replace(/^-/, " -").replace(/\[(?=\[)/g, "[ ");
}

/** A voice that is further behind than this leaves the older calls to the screen. */
const MOST_BEHIND = 3;

async function findCommand(): Promise<(typeof COMMANDS)[number] | undefined> {
  const { default: which } = await import("which");
  return COMMANDS.find(([name]) => which.sync(name, { nothrow: true }));
}

export async function requireSpeech(): Promise<void> {
  if (await findCommand()) return;
  const names = COMMANDS.map(([name]) => name).join(", ");
  throw new Problem(
    `--speak needs a speech command (${names}), and none is on the PATH. Install one, or leave out --speak.`,
  );
}

type Calls = Pick<View, "deck" | "round" | "calls">;

/**
 * Says the calls aloud. It queues nothing: whenever it is free, it says the next difference between
 * what the room has heard and the calls in force.
 */
export class Caller {
  readonly #voice?: string;
  #heard: Calls;
  #inForce: Calls;
  #speaking?: Promise<void>;

  constructor(known: Calls, voice?: string) {
    this.#voice = voice;
    this.#heard = known;
    this.#inForce = known;
  }

  hear({ steps }: { steps: readonly { after: Calls }[] }): void {
    this.#inForce = steps.at(-1)?.after ?? this.#inForce;
    this.#speaking ??= this.#catchUp();
  }

  async caughtUp(): Promise<void> {
    await this.#speaking;
  }

  /** A voice that has gone or fails never stops the game. */
  async #catchUp(): Promise<void> {
    const command = await findCommand();
    for (let text = this.#next(); command && text; text = this.#next()) {
      const [name, argumentsFor, option] = command;
      const chosen = option && this.#voice ? [option, this.#voice] : [];
      const voice = spawn(name, [...chosen, ...argumentsFor(speakable(text))], {
        env: { ...process.env, PARLOR_SAY: text, PARLOR_VOICE: this.#voice },
        stdio: "ignore",
        windowsHide: true,
      });
      await once(voice, "exit").catch(() => {});
    }
    this.#speaking = undefined;
  }

  #next(): string | undefined {
    const { deck, round, calls } = this.#inForce;
    const inRound = round > this.#heard.round ? [] : calls;
    const heard = round === this.#heard.round ? this.#heard.calls : inRound;
    const wrong = heard.filter((ball) => !calls.includes(ball));
    const unsaid = calls.filter((ball) => !heard.includes(ball)).slice(-MOST_BEHIND);
    this.#heard = { deck, round, calls: calls.filter((ball) => !unsaid.slice(1).includes(ball)) };

    const name = (ball: number): string => spoken(deck.call(ball));
    const call = unsaid.length > 0 ? name(unsaid[0]) : undefined;
    if (wrong.length === 0) return call;
    const correction = `Correction: not ${listed(wrong.map(name), "or", MOST_BEHIND)}`;
    return call ? `${correction}, but ${call}` : correction;
  }
}
