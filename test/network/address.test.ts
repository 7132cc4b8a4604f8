import { expect, test } from "vitest";
import { parseUrl } from "../../src/cli/network.ts";
import { ownAddresses, troubleshoot, urlOf } from "../../src/network/address.ts";

const on = (address: string, internal = false) => [{ address, family: "IPv4", internal }];
const ADDRESS = { host: "192.168.1.20", port: 7575, secret: "abcdefghjkmnpqrs" };

test("the room's network comes before containers, tunnels and loopback", () => {
  const interfaces = {
    lo: on("127.0.0.1", true),
    docker0: on("172.17.0.1"),
    eth0: on("169.254.3.4"),
    wlan0: on("192.168.1.20"),
  };
  expect(ownAddresses(interfaces)).toEqual(["192.168.1.20", "172.17.0.1"]);
});

test("a host with several networks is given the URL on each", () => {
  expect(troubleshoot(ADDRESS, ["192.168.1.20", "10.0.0.5"])).toEqual([
    expect.stringContaining("let port 7575 through your firewall"),
    expect.stringContaining("http://10.0.0.5:7575/abcdefghjkmnpqrs"),
  ]);
});

test.each([
  "http://192.168.1.20:7575/abcdefghjkmnpqrs",
  "192.168.1.20:7575/abcdefghjkmnpqrs/",
  "<http://192.168.1.20:7575/abcdefghjkmnpqrs/board>",
  "parlor join http://192.168.1.20:7575/abcdefghjkmnpqrs.",
])("%s is the room's URL", (typed) => {
  expect(parseUrl(typed)).toBe(urlOf(ADDRESS));
});
