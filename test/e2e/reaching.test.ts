import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { expect, onTestFinished, test } from "vitest";
import which from "which";
import { unreliableLink } from "../support/network.ts";
import { parlorAside } from "../support/program.ts";
import { hosting, joining } from "../support/room.ts";

async function urlOf(server, scheme = "http") {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return `${scheme}://127.0.0.1:${server.address().port}/abcdefghjkmnpqrs`;
}

test.each([
  [502, {}, /502.*cannot reach the game/],
  [301, { location: "https://party.test/x" }, /redirect to https:\/\/party\.test\/x/],
  [200, {}, /must pass WebSockets on/],
  [403, {}, /does not let you in/],
  [404, {}, /URL is wrong/],
])("join names the cause when something answers %i", async (code, headers, cause) => {
  const url = await urlOf(createServer((_, response) => response.writeHead(code, headers).end()));
  const { status, stderr } = await parlorAside(`join ${url}`);
  expect([status, stderr]).toEqual([1, expect.stringMatching(cause)]);
  expect(/URL is wrong/.test(stderr)).toBe(code === 404);
});

test("join says so when a server does not speak HTTPS", async () => {
  expect((await parlorAside(`join ${await urlOf(createServer(), "https")}`)).stderr).toContain(
    "does not speak HTTPS",
  );
});

test.runIf(which.sync("openssl", { nothrow: true }))("join names a bad certificate", async () => {
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=party.test -keyout - -out -";
  const pem = execFileSync("openssl", request.split(" "), { stdio: "pipe" });
  const url = await urlOf(createSecureServer({ key: pem, cert: pem }), "https");
  expect((await parlorAside(`join ${url}`)).stderr).toMatch(/certificate.*cannot be trusted/);
});

test("a handshake of 4.5 seconds completes", async () => {
  const { url } = await hosting();
  const link = unreliableLink();
  link.slowHandshakes(4500);
  expect((await joining(await link.to(url), "Ana")).state().connected).toBe(true);
});
