// The table service, on the server that sent the page.

import { navigate, toast } from "../core/app.js";
import { loadModule } from "../core/modules.js";
import { say } from "../words.js";
import { request } from "./http.js";

const REVIEW_PATIENCE_MS = 180_000;
const SLOW_QUESTIONS = ["review", "judge", "weighround", "recap", "puzzle", "findtables"];

/** @type {import("../core/way.js").Way} */
export const way = {
  start() {},
  async arrive(_, isFirst) {
    // A screen that is loaded later may be newer than the scripts that are already here.
    if (!isFirst) request("/api/server").catch(() => {});
  },
  ask: (question, unwanted) =>
    request(
      `${"code" in question ? `/t/${question.code}` : "/api"}/${question.type}`,
      { method: "POST", body: JSON.stringify(question) },
      {
        unwanted,
        patience: SLOW_QUESTIONS.includes(question.type) ? REVIEW_PATIENCE_MS : undefined,
      },
    ),
  connect: async (code, listener) =>
    new (await loadModule(() => import("./stay.js"))).ServedStay(code, listener),
  whyUnreachable: () => say.unreachable,
  playWithFriends: (makeTable) => makeTable(),
  goToShared: (path, site) => (site ? location.assign(`${site}#${path}`) : toast(say.relay.broken)),
  // This server may go by another address on the phone that the link came from.
  goToServed: (code) => navigate(`/t/${code}`),
  whatRemovingDoes: () => say.tables.removing({ role: "guest" }),
  keeping: async () => () => null,
};
