// Guests in a process of their own. It reports when all are seated, and when a call has reached
// all. Told to, they all claim at once, and it reports how long the last waited for its verdict.
import { WebSocket } from "ws";

const [url, size] = [process.argv[2].replace(/^http/, "ws"), Number(process.argv[3])];
const sockets = [];
let [seated, reached] = [0, 0];
let lastCard = [];
let claimedAt;

function join() {
  if (sockets.length === size) return;
  const token = String(sockets.length).padStart(32, "0");
  const socket = new WebSocket(url);
  sockets.push(socket);
  socket.on("open", () =>
    socket.send(
      JSON.stringify({ type: "hello", protocol: 1, token, name: `guest ${Number(token)}` }),
    ),
  );
  socket.on("message", (data) => {
    if (data.includes('"seat"')) {
      if (socket === sockets[size - 1]) lastCard = JSON.parse(data).cards?.[0].squares ?? [];
      if (++seated === size) process.send(lastCard);
      join();
    } else if (claimedAt) {
      if (socket === sockets[size - 1] && data.includes('"verdict"'))
        process.send({ ...JSON.parse(data), ms: performance.now() - claimedAt });
    } else if (seated === size && data.includes('"board"') && ++reached % size === 0) {
      process.send(String(process.hrtime.bigint()));
    }
  });
}

for (let n = 0; n < 100; n++) join();

// Each says that it is still there every eight seconds, as a phone does.
let tick = 0;
setInterval(() => {
  for (let n = tick++ % 80; n < sockets.length; n += 80) {
    if (sockets[n].readyState === WebSocket.OPEN) sockets[n].send('{"type":"ping"}');
  }
}, 100);
process.on("message", () => {
  claimedAt = performance.now();
  for (const socket of sockets) socket.send('{"type":"claim"}');
});
process.on("disconnect", () => process.exit());
