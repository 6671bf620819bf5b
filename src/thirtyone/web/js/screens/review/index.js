// The coach's review of a game: one from a table, or a record from a file.

import { cameFrom } from "../../core/address.js";
import { askAbout, fetchRecord } from "../../core/api.js";
import { redraw } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { Watch } from "../../parts/calls.js";
import { lineChart } from "../../parts/chart.js";
import { dropDown } from "../../parts/controls.js";
import { download, fileButton } from "../../parts/files.js";
import { frame, panel } from "../../parts/frame.js";
import { guideLink } from "../../parts/rules.js";
import { percent, say, signed } from "../../words.js";
import { mistakesView } from "./mistakes.js";
import { Stepper } from "./stepper.js";

const words = say.coach;

/**
 * @param {string} path
 * @returns {import("../../core/app.js").Screen}
 */
export function open(path) {
  const [, , code, , game] = path.split("/");
  /** @type {{ file: Blob, seat: number, isYou: boolean } | null} */
  let record = null;
  /** @type {import("../../types.js").Reviewed | null} */
  let review = null;
  let yourSeat = -1;
  let status = code ? words.thinking : words.openHelp;
  let asking = new AbortController();
  const closed = new AbortController();
  const stepper = new Stepper(async (round) => {
    const question = /** @type {const} */ ({ type: "weighround", round });
    return record && askAbout(record, question, { unwanted: closed.signal });
  });
  const from = cameFrom() ?? (code ? "/games" : "/");
  const table = from === `/t/${code}` ? new Watch(code, false) : null;

  /** @param {string} text */
  function tell(text) {
    status = text;
    redraw();
  }

  /** @param {typeof record} chosen */
  async function load(chosen) {
    if (!chosen) return;
    if (chosen.file !== record?.file) {
      yourSeat = chosen.isYou ? chosen.seat : -1;
      stepper.reset();
    }
    record = chosen;
    review = null;
    tell(words.thinking);
    asking.abort();
    asking = new AbortController();
    const answer = await askAbout(
      chosen,
      { type: "review" },
      { complain: tell, unwanted: asking.signal },
    );
    if (record === chosen) review = answer;
    redraw();
  }

  function files() {
    const file = record?.file;
    return h(
      "div.links",
      {},
      code &&
        file &&
        h(
          "button.link",
          { onclick: () => download(file, `thirty-one-${code}-${game}.txt`) },
          words.download,
        ),
      !code && fileButton(words.open, (file) => load({ file, seat: 0, isYou: false })),
      guideLink(),
    );
  }

  function panels() {
    if (!review || !record) return panel(words.coach, h("p", { role: "status" }, status), files());
    const shown = record;
    const names = review.names.map((name, seat) => (seat === yourSeat ? say.you : name));
    const [player] = review.players;
    const lines = names.map((name, seat) => ({
      name,
      values: review?.chances.map((chances) => chances[seat]) ?? [],
    }));
    lines.unshift(...lines.splice(player.seat, 1));
    return [
      panel(
        words.summary({ name: names[player.seat], summary: player.summary }),
        mistakesView(player, names, stepper),
        h(
          "details",
          {},
          h("summary", {}, words.allFigures),
          h("p", {}, words.figures({ luck: signed(player.luck), cost: signed(-player.cost, 1) })),
          lineChart({ title: words.chart, lines, top: 1, first: 0, format: percent }),
        ),
        dropDown(
          words.whose,
          names.map((name, seat) => [seat, name]),
          player.seat,
          (seat) => load({ ...shown, seat }),
        ),
      ),
      panel(words.replay, stepper.view(review.rounds, names, review.names[yourSeat]), files()),
    ];
  }

  if (code) fetchRecord(code, Number(game), { complain: tell }).then(load);
  return {
    view: () =>
      frame(
        {
          title: words.title,
          back: [from, table ? words.backToTable : words.backToList],
          kind: { reviewed: review },
        },
        panels(),
      ),
    close() {
      asking.abort();
      closed.abort();
      table?.close();
    },
  };
}
