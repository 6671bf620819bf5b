// The table service, on the server that sent the page.

import { Connection } from "../core/connection.js";
import { request } from "./http.js";
import { socketTo } from "./socket.js";

const REVIEW_PATIENCE_MS = 180_000;
const reach = () => request("/api/server");

/** @type {import("../core/way.js").Way} */
export const way = {
  ask: (question, unwanted) =>
    request(
      `${"code" in question ? `/t/${question.code}` : "/api"}/${question.type}`,
      { method: "POST", body: JSON.stringify(question) },
      {
        unwanted,
        patience:
          "record" in question || question.type === "puzzle" ? REVIEW_PATIENCE_MS : undefined,
      },
    ),
  connect: (code, listener) => new Connection(socketTo(code), listener),
  // A screen that is loaded later may be newer than the scripts that are already here.
  arrive: (_, isFirst) => isFirst || reach().catch(() => {}),
  hasFriends: true,
  server: {
    reach,
    openToHome: () => request("/api/lan", { method: "POST" }),
    openTunnel: () => request("/api/tunnel", { method: "POST" }),
    closeTunnel: () => request("/api/tunnel", { method: "DELETE" }),
  },
};
