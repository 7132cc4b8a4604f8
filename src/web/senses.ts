/** Sound, vibration and a screen that stays on, as far as a browser allows each. */

import { useEffect } from "react";

/** Pitches in hertz, and how long to buzz and pause in milliseconds. */
const CUES = {
  call: { notes: [660], buzz: [40] },
  warning: { notes: [330, 247], buzz: [80, 60, 80] },
  news: { notes: [523, 659], buzz: [120] },
  win: { notes: [523, 659, 784, 1047, 784, 1047], buzz: [150, 60, 150, 60, 400] },
};

export type Cue = keyof typeof CUES;

const NOTE_SECONDS = 0.13;

let speaker: AudioContext | undefined;

export const CAN_VIBRATE = "vibrate" in navigator;

/** A browser lets a page make sound only once this has been called during a tap. */
export function wakeSpeaker(): AudioContext {
  speaker ??= new AudioContext();
  speaker.resume();
  return speaker;
}

export function sound(cue: Cue): void {
  const context = wakeSpeaker();
  if (context.state !== "running") return;
  for (const [index, pitch] of CUES[cue].notes.entries()) {
    const at = context.currentTime + index * NOTE_SECONDS;
    const [tone, volume] = [context.createOscillator(), context.createGain()];
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0.3, at).exponentialRampToValueAtTime(0.01, at + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + 2 * NOTE_SECONDS);
  }
}

export function vibrate(cue: Cue): void {
  if (CAN_VIBRATE) navigator.vibrate(CUES[cue].buzz);
}

/** Only a page on HTTPS or localhost has a wake lock. It is lost whenever the page is hidden. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      lock?.then((held) => held?.release());
    };
  }, []);
}
