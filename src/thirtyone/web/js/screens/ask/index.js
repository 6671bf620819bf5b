// Ask the coach about any position. The address always holds it.

import { cameFrom, showPath } from "../../core/address.js";
import { ask } from "../../core/api.js";
import { redraw } from "../../core/app.js";
import { h, times } from "../../core/dom.js";
import { prefs } from "../../core/prefs.js";
import { choice } from "../../parts/controls.js";
import { copy } from "../../parts/copying.js";
import { frame, panel } from "../../parts/frame.js";
import { pathOf, readPosition } from "../../parts/position-link.js";
import { positionView } from "../../parts/puzzle.js";
import { risks } from "../../parts/risks.js";
import { areUsual, rulesForm, rulesSummary } from "../../parts/rules.js";
import { numeral, say, tell } from "../../words.js";
import { detailsView, nameOf, penniesOf } from "./details.js";

/** @typedef {import("../../parts/position-link.js").Position} Position */

const words = say.ask;
const LOWEST_OFFERED = 19;

/** @type {(position: Position) => string[]} Empty until there are three. */
const handOf = ({ hand }) => (hand.slice(0, 3).every(Boolean) ? hand.filter(Boolean) : []);
const knownOf = (/** @type {Position} */ { players, took }) =>
  times(players, (seat) => (seat ? took[seat].filter(Boolean) : []));

/** @type {(position: Position) => import("../../types.js").ConsultRequest} */
const questionAbout = (position) => ({
  type: "consult",
  names: times(position.players, nameOf),
  lap: position.lap,
  score: position.score,
  hand: handOf(position).join(" "),
  upcard: position.upcard || null,
  pennies: penniesOf(position),
  knocker: position.knocker || null,
  took: { ...knownOf(position).map((cards) => cards.join(" ")) },
  rules: position.rules,
});

/** @type {(text?: string) => import("../../core/app.js").Screen} */
export function open(text = "") {
  let { position, isDamaged } = readPosition(text, prefs.rules);
  /** @type {import("../../types.js").Consulted | null} */
  let answer = null;
  let failure = "";
  let isAsking = false;
  const form = rulesForm(position.rules);
  const unfolded = new Set();
  const isFromScore = cameFrom() === "/score";

  /** One question at a time, and then the latest, so that quick taps don't queue up. */
  async function consult() {
    if (isAsking) return;
    const asked = position;
    let why = "";
    isAsking = true;
    const found = await ask(questionAbout(asked), {
      complain: (cause) => {
        why = cause;
      },
    });
    isAsking = false;
    if (asked !== position) return consult();
    [answer, failure] = [found, why];
    redraw();
  }

  function change(/** @type {Partial<Position>} */ changes) {
    position = { ...position, ...changes };
    if (position.knocker >= position.players) position.knocker = 0;
    isDamaged = false;
    showPath(pathOf(position));
    consult();
    redraw();
  }

  /** @type {(label: string, name: "score" | "players" | "lap", offered: number[]) => import("../../core/dom.js").View} */
  const quick = (label, name, offered) =>
    choice(
      label,
      [...new Set([...offered, position[name]])]
        .sort((a, b) => a - b)
        .map((value) => [value, numeral(value)]),
      position[name],
      (value) => change({ [name]: value }),
    );

  /** Keep score passes on everyone's pennies, but can't know which of the players is asking. */
  function ownPennies() {
    const all = penniesOf(position);
    const sitAt = (/** @type {number} */ seat) =>
      change({ pennies: [...all.slice(seat), ...all.slice(0, seat)] });
    const held = [...new Set(all)].sort((a, b) => a - b);
    return (
      held.length > 1 &&
      choice(
        words.ownPennies,
        held.map((count) => [count, numeral(count)]),
        all[0],
        (count) => sitAt(all.indexOf(count)),
      )
    );
  }

  function answerView() {
    const { upcard, knocker, rules, players } = position;
    const hand = handOf(position);
    const shown = {
      hand,
      upcard: upcard || null,
      knocker: knocker || null,
      pennies: penniesOf(position),
      known: knownOf(position),
    };
    return h(
      "section.panel.answer",
      { "aria-label": say.coach.coach },
      isDamaged && h("p.checks", {}, words.damaged),
      h(
        "div",
        { role: "status", "aria-busy": isAsking },
        h("p", {}, answer ? tell(answer.reason) : failure || words.thinking),
        answer && risks(answer.moves),
      ),
      hand.length > 0 && positionView(shown, 0, times(players, nameOf)),
      !upcard && hand.length < 4 && h("p.aside", {}, words.noUpcard),
      !areUsual(rules) && rulesSummary(rules, []),
    );
  }

  function view() {
    const scores = times(31 - LOWEST_OFFERED, (at) => LOWEST_OFFERED + at);
    if (position.rules.three_of_a_kind === 30.5) scores.push(30.5);
    const link = location.href.replace(/\/ask(\/.*)?$/, pathOf(position));
    return frame(
      {
        title: words.title,
        back: isFromScore ? ["/score", say.coach.backToList] : undefined,
        kind: { asking: true },
      },
      h(
        "section.panel.question",
        { "aria-label": words.position },
        !handOf(position).length && quick(words.score, "score", scores),
        quick(words.players, "players", [2, 3, 4, 5, 6]),
        quick(words.lap, "lap", [1, 2, 3, 4, 5, 6]),
        isFromScore && ownPennies(),
      ),
      answerView(),
      panel(
        words.sharpen,
        detailsView(position, change, form, unfolded),
        h("button.button", { onclick: () => copy(link, say.lobby.copied) }, words.copy),
        h("p.address.long", {}, link),
      ),
    );
  }

  consult();
  return { view };
}
