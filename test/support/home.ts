import { rmSync } from "node:fs";
import { beforeEach } from "vitest";
import { scratchFolder } from "./program.ts";

// Every test has a folder of games to itself.
beforeEach(() => {
  const home = scratchFolder();
  process.env.PARLOR_HOME = home;
  delete process.env.NO_COLOR;
  return () => rmSync(home, { recursive: true, force: true });
});
