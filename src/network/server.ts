import { timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createReadStream } from "node:fs";
import {
  createServer,
  type Server as HttpServer,
  type IncomingMessage,
  type ServerResponse,
} from "node:http";
import { unescape as unescapeUrl } from "node:querystring";
import { type Duplex, pipeline } from "node:stream";
import { gzipSync } from "node:zlib";
import { WebSocketServer } from "ws";
import type { Address } from "../../machines/core/network.ts";
import { asProblem, errorCode, Problem } from "../lib/errors.ts";
import { sha256 } from "../lib/sha256.ts";
import { EVERY_ADDRESS, freshSecret, hostFor, ownAddresses, urlOf } from "./address.ts";
import { Lobby } from "./lobby.ts";
import type { NetworkOptions } from "./options.ts";
import { Peer, type PeerListener } from "./peer.ts";
import { WRONG_URL } from "./plain-page.ts";
import { MAX_MESSAGE_BYTES, PING_MS, PROTOCOL, type Welcome } from "./protocol.ts";
import { sourceOfRequest } from "./source.ts";

const USUAL_PORT = 7575;

/** Windows answers EACCES for a port that it has reserved, as it does for Hyper-V. */
const PORT_IS_NOT_FREE = ["EADDRINUSE", "EACCES"];

/** A wrong guess waits for its answer, and longer with every other guess that is waiting. */
const GUESS_DELAY_MS = 250;
const MOST_GUESSES_WAITING = 32;

/** What a game puts behind the URL. */
export interface Service {
  readonly game: string;
  readonly about: unknown;
  /** How many connections may be open without a seat. */
  readonly mostUnseated: number;
  /** What a browser gets. Its only script and style are those that stand in it. */
  readonly page: (url: string) => string;
  /** A file that the page may ask for, by the last step of its URL. It never changes. */
  file?(name: string): ServedFile | undefined;
}

export interface ServedFile {
  readonly path: string;
  readonly type: string;
}

export class Server {
  readonly address: Address;
  readonly #http: HttpServer;
  readonly #service: Service;
  readonly #peers = new Set<Peer>();
  readonly #lobby: Lobby;
  // Messages a little over the limit are still read, so that they can be refused by name.
  readonly #sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: 4 * MAX_MESSAGE_BYTES,
    // A message that waited for the next turn of the event loop could be overtaken by a later key.
    allowSynchronousEvents: true,
  });
  readonly #sweeper = setInterval(() => this.#checkPeers(), PING_MS).unref();
  #page?: { text: string; packed: Buffer; policy: string };
  #listener?: PeerListener;
  #guesses = 0;

  /** Listens where it did `before`, except as the options say. */
  static async open(service: Service, options: NetworkOptions, before?: Address): Promise<Server> {
    const { listen = before?.listen, publicUrl = before?.publicUrl } = options;
    const wanted = options.port ?? before?.port;
    const http = createServer({
      headersTimeout: 10_000,
      requestTimeout: 10_000,
      connectionsCheckingInterval: 2000,
    });
    const listenOn = (port: number): Promise<unknown> =>
      once(http.listen({ port, host: listen ?? EVERY_ADDRESS[0], backlog: 4096 }), "listening");
    await listenOn(wanted ?? USUAL_PORT)
      .catch((error) =>
        wanted === undefined && PORT_IS_NOT_FREE.includes(errorCode(error) ?? "")
          ? listenOn(0)
          : Promise.reject(error),
      )
      .catch((error) => Promise.reject(cannotListen(error, wanted, listen)));
    const { port } = Object(http.address());
    const secret = before?.secret ?? freshSecret();
    return new Server(http, service, {
      secret,
      port,
      host: hostFor(listen, before?.host),
      listen,
      publicUrl,
    });
  }

  private constructor(http: HttpServer, service: Service, address: Address) {
    [this.#http, this.#service, this.address] = [http, service, address];
    this.#lobby = new Lobby(service.mostUnseated);
    http.on("connection", (socket) => this.#lobby.enter(socket));
    // A failure to accept, as when the system runs out of files, must not end the game.
    http.on("error", () => {});
    http.on("request", (request, response) => this.#answer(request, response));
    http.on("upgrade", (request, socket, head) => this.#upgrade(request, socket, head));
  }

  get url(): string {
    return urlOf(this.address);
  }

  /** Closes the server again if the game that it is for cannot be begun. */
  keptFor<Game>(begin: () => Promise<Game>): Promise<Game> {
    return begin().catch((error) => {
      this.close();
      throw error;
    });
  }

  /** Anyone who came before there was a game to hear them is made to come again. */
  serve(listener: PeerListener): void {
    for (const peer of this.#peers) peer.drop();
    this.#listener = listener;
  }

  close(): void {
    clearInterval(this.#sweeper);
    this.#listener = undefined;
    for (const peer of this.#peers) peer.drop();
    this.#http.close().closeAllConnections();
  }

  #answer(request: IncomingMessage, response: ServerResponse): void {
    const headers = {
      "content-type": "text/html; charset=utf-8",
      "cache-control": "no-store",
      "referrer-policy": "no-referrer",
      "x-content-type-options": "nosniff",
    };
    if (!this.#knowsSecret(request)) {
      this.#slowly(request.socket, () => response.writeHead(404, headers).end(WRONG_URL));
      return;
    }
    const file = this.#service.file?.(unescapeUrl(`${request.url}`.replace(/^.*\//, "")));
    if (file) {
      const kept = {
        "content-type": file.type,
        "cache-control": "private, max-age=86400, immutable",
      };
      pipeline(
        createReadStream(file.path),
        response.writeHead(200, { ...headers, ...kept, connection: "close" }),
        () => {},
      );
      return;
    }
    this.#page ??= prepared(this.#service.page(this.url));
    const packs = /\bgzip\b/.test(`${request.headers["accept-encoding"]}`);
    response
      .writeHead(200, {
        ...headers,
        "content-security-policy": this.#page.policy,
        // Requests that a client piles up and never reads would each hold a page in memory.
        connection: "close",
        ...(packs && { "content-encoding": "gzip" }),
      })
      .end(packs ? this.#page.packed : this.#page.text);
  }

  #upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    socket.on("error", () => {});
    const accept = (greet: (peer: Peer) => void): void =>
      this.#sockets.handleUpgrade(request, socket, head, (webSocket) => {
        const source = sourceOfRequest(request, this.address.publicUrl !== undefined);
        const peer = new Peer(webSocket, source, {
          seated: () => this.#lobby.leave(request.socket),
          heard: (from, message) => this.#listener?.heard(from, message),
          left: (who) => this.#peers.delete(who) && this.#listener?.left(who),
        });
        this.#peers.add(peer);
        greet(peer);
      });
    const { game, about } = this.#service;
    const welcome: Welcome = { type: "welcome", protocol: PROTOCOL, game, about };
    if (this.#knowsSecret(request)) accept((peer) => peer.send(welcome));
    // A browser is told nothing of a failed handshake, so the refusal is a message too.
    else this.#slowly(socket, () => accept((peer) => peer.refuse("wrong-url")));
  }

  /** A proxy may keep a path of its own before the secret, and a page may have a name after it. */
  #knowsSecret({ url = "" }: IncomingMessage): boolean {
    const secret = sha256(this.address.secret);
    const steps = url.split("?", 1)[0].toLowerCase().split("/").filter(Boolean);
    return steps.slice(-2).some((step) => timingSafeEqual(sha256(step), secret));
  }

  #slowly(socket: Duplex, answer: () => void): void {
    if (this.#guesses === MOST_GUESSES_WAITING) socket.destroy();
    else {
      setTimeout(
        () => {
          this.#guesses--;
          answer();
        },
        ++this.#guesses * GUESS_DELAY_MS,
      ).unref();
    }
  }

  #checkPeers(): void {
    for (const peer of this.#peers) peer.check();
  }
}

function prepared(text: string): { text: string; packed: Buffer; policy: string } {
  const allowed = ["script", "style"].map((tag) => {
    const inline = new RegExp(`<${tag}>(.*?)</${tag}>`, "s").exec(text)?.[1] ?? "";
    return `${tag}-src 'sha256-${sha256(inline).toString("base64")}'`;
  });
  const policy = [
    "default-src 'none'",
    ...allowed,
    "connect-src 'self' ws: wss:",
    "img-src 'self' data:",
    "frame-ancestors 'none'",
  ].join("; ");
  return { text, packed: gzipSync(text), policy };
}

function cannotListen(error: unknown, port = USUAL_PORT, listen = ""): unknown {
  const causes: Partial<Record<string, string>> = {
    EADDRINUSE: `Port ${port} is taken. Quit the program that has it, or give another with --port.`,
    EACCES: `The system keeps port ${port} for itself. Give another, over 1024, with --port.`,
    EADDRNOTAVAIL: `This computer has no address ${listen}. Give one that it has with --listen: ${[...ownAddresses(), "127.0.0.1"].join(", ")}.`,
  };
  const cause = causes[errorCode(error) ?? ""];
  return cause ? new Problem(cause) : asProblem(`listen on port ${port}`, error);
}
