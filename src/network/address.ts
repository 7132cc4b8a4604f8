/** The URL to give out. It comes from this machine's own interfaces: nothing is ever probed. */

import { randomInt } from "node:crypto";
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { range } from "../../machines/core/lists.ts";
import type { Address } from "../../machines/core/network.ts";

export const EVERY_ADDRESS = ["0.0.0.0", "::"];
const LOOPBACK = /^(?:127\.|::1$|localhost$)/;

/** The interfaces of containers, virtual machines and tunnels, which no phone is on. */
const VIRTUAL =
  /^(?:docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|wg|tailscale|zt)|virtual|vmware/i;
const PRIVATE = /^(?:192\.168|10|172\.(?:1[6-9]|2\d|3[01]))\./;

/** It leaves out the letters and digits that look alike. Sixteen of these hold 79 bits. */
const SECRET_CHARACTERS = "abcdefghjkmnpqrstuvwxyz23456789";

export function freshSecret(): string {
  return range(16)
    .map(() => SECRET_CHARACTERS[randomInt(SECRET_CHARACTERS.length)])
    .join("");
}

/** This machine's addresses, the likeliest to be on the room's Wi-Fi first. */
export function ownAddresses(interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, all = []]) =>
      all
        .filter(
          ({ family, internal, address }) =>
            family === "IPv4" && !internal && !address.startsWith("169.254."),
        )
        .map(({ address }) => ({
          address,
          doubt: 2 * Number(VIRTUAL.test(name)) + Number(!PRIVATE.test(address)),
        })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => address);
}

/**
 * The address to give out: the one that is listened on, or the one from before if it still holds.
 */
export function hostFor(listen: string | undefined, before?: string): string {
  if (listen && !EVERY_ADDRESS.includes(listen)) return listen;
  const own = ownAddresses();
  return own.find((address) => address === before) ?? own.at(0) ?? "127.0.0.1";
}

export function urlOf({ host, port, secret, publicUrl }: Address): string {
  return `${publicUrl ?? `http://${isIPv6(host) ? `[${host}]` : host}:${port}`}/${secret}`;
}

/** What to try when nobody can connect. */
export function troubleshoot(address: Address, own = ownAddresses()): string[] {
  const { host, port, listen, publicUrl } = address;
  if (publicUrl)
    return [`If nobody gets in, see that your proxy passes WebSockets on to port ${port}.`];
  if (LOOPBACK.test(host)) {
    return [
      `Only this computer can reach that. ${listen ? "Leave out --listen" : "Join a network, and resume,"} to let others in.`,
    ];
  }
  const others = host === listen ? [] : own.filter((other) => other !== host);
  return [
    `If nobody gets in: use the same Wi-Fi, and not a guest network; let port ${port} through your firewall; or share a phone's hotspot.`,
    ...others.map(
      (other) => `On this computer's other network: ${urlOf({ ...address, host: other })}`,
    ),
  ];
}
