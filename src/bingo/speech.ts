import { spawn } from "node:child_process";
import { once } from "node:events";
import { Problem } from "../errors.ts";

const WINDOWS_VOICE =
  "Add-Type -AssemblyName System.Speech; (New-Object System.Speech.Synthesis.SpeechSynthesizer)";

/** The speech commands of macOS, Linux and Windows. Only a ball's letter and number reach them. */
const COMMANDS: [name: string, argumentsFor: (call: string) => string[]][] = [
  ["say", (call) => [call]],
  ["espeak-ng", (call) => [call]],
  ["espeak", (call) => [call]],
  ["spd-say", (call) => ["--wait", call]],
  ["powershell", (call) => ["-NoProfile", "-Command", `${WINDOWS_VOICE}.Speak('${call}')`]],
];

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

let speaking = Promise.resolve();

/** Says each call once the one before it has been said. */
export function speak(calls: readonly string[]): Promise<void> {
  for (const call of calls) speaking = speaking.then(() => say(call));
  return speaking;
}

/** A voice that has gone or fails never stops the game. */
async function say(call: string): Promise<void> {
  const command = await findCommand();
  if (!command) return;
  const [name, argumentsFor] = command;
  const voice = spawn(name, argumentsFor(call), { stdio: "ignore", windowsHide: true });
  await once(voice, "exit").catch(() => {});
}
