import { running, tokenOf, wire } from "./network.ts";
import { LOOPBACK } from "./program.ts";

export async function hosting(options = "", home?: string) {
  const host = await running(`bingo host --room ${LOOPBACK} --seed 7 ${options}`, home);
  return { host, url: host.state().room.url };
}

export const joining = (url: string, name: string, more = "", home?: string) =>
  running(`join ${url} --name ${name} ${more}`, home);

export async function seated(url: string, number: number, name = `guest ${number}`, options = {}) {
  const guest = await wire(url, options);
  guest.send({ type: "hello", protocol: 1, token: tokenOf(number), name, cards: 6 });
  return { ...guest, hand: await guest.next("seat") };
}

export const topRow = (guest) => guest.state().cards[0].rows[0];

export const draws = (count: number) => Array(count).fill("d").join(" ");
