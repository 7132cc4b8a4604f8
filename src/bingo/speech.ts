import { spawn } from "node:child_process";
import which from "which";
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

function findCommand(): (typeof COMMANDS)[number] | undefined {
  return COMMANDS.find(([name]) => which.sync(name, { nothrow: true }));
}

export function requireSpeech(): void {
  if (findCommand()) return;
  const names = "say, espeak-ng, espeak, spd-say or powershell";
  throw new Problem(
    `--speak needs a speech command (${names}), and none is on the PATH. Install one, or leave out --speak.`,
  );
}

let speaking = Promise.resolve();

/** Says a call once the one before it has been said. A voice that fails never stops the game. */
export function speak(call: string): void {
  speaking = speaking.then(
    () =>
      new Promise((done) => {
        const [name, argumentsFor] = findCommand() ?? [];
        if (!name || !argumentsFor) return done();
        const child = spawn(name, argumentsFor(call), { stdio: "ignore", windowsHide: true });
        for (const event of ["error", "exit"]) child.on(event, () => done());
      }),
  );
}
