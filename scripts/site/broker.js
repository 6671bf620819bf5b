// An MQTT broker on loopback. It prints its port, and ends when its standard input does.

import { Aedes } from "aedes";
import { createWebSocketStream, WebSocketServer } from "ws";

const broker = await Aedes.createBroker();
const server = new WebSocketServer({ host: "127.0.0.1", port: Number(process.argv[2]) });
server.on("listening", () => console.log(server.address().port));
server.on("connection", (socket) => broker.handle(createWebSocketStream(socket)));
server.on("error", ({ message }) => {
  console.error(message);
  process.exit(1);
});
process.stdin.on("end", () => process.exit()).resume();
