// The yardstick for a room: each line of input goes to every client, and nothing else happens.
import { createInterface } from "node:readline";
import { WebSocketServer } from "ws";

const server = new WebSocketServer({ host: "127.0.0.1", port: 0, backlog: 4096 }, () =>
  console.log(`http://127.0.0.1:${server.address().port}/`),
);
server.on("connection", (socket) => socket.send('{"type":"seat"}'));
createInterface({ input: process.stdin }).on("line", (line) => {
  const calls = [{ said: `B ${line}`, value: Number(line) }];
  const bytes = Buffer.from(JSON.stringify({ type: "board", kept: 10, calls }));
  for (const client of server.clients) client.send(bytes, { binary: false });
});
