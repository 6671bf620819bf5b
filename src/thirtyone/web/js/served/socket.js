// Carries a stay at a table over a WebSocket.

import { token } from "../storage/values.js";
import { BUILD } from "./http.js";

/** @type {(code: string) => import("../core/connection.js").Carrier} */
export const socketTo = (code) => ({
  greeting: { token: token(), edition: BUILD },
  timing: { beat: 4000, answer: 4000, waking: 1200 },
  open(ear) {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/t/${code}/socket`);
    socket.onopen = ear.opened;
    socket.onmessage = ({ data }) => ear.hear(JSON.parse(data));
    socket.onclose = ear.lost;
    return {
      send: (message) => socket.send(JSON.stringify(message)),
      close: () => Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close(),
    };
  },
});
