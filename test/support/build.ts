import { execSync } from "node:child_process";

/** The end-to-end tests run the built program, so it must be built from today's source. */
export default function build() {
  if (!process.env.PARLOR_BIN) execSync("npm run --silent build", { stdio: "inherit" });
}
