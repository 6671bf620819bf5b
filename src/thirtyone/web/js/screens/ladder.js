// The ladder: one short game for each branch, up the tree to the tree house.

import { openNewTable } from "../core/api.js";
import { navigate } from "../core/app.js";
import { h } from "../core/dom.js";
import { findUnlisted } from "../core/listing.js";
import { prefs } from "../core/prefs.js";
import { face, icon } from "../parts/art.js";
import { frame } from "../parts/frame.js";
import { RUNGS } from "../rungs.js";
import { allGames, codeOf, games, isDecided } from "../storage/history.js";
import { say } from "../words.js";

/** @typedef {ReturnType<typeof progress>[number]} Branch */

const words = say.ladder;

/** Nothing is stored about the ladder but its games. A rung is open once those below it are won. */
function progress() {
  const onLadder = allGames().filter(({ rung }) => rung);
  const branches = RUNGS.map((each, place) => {
    const own = onLadder.filter(({ rung }) => rung === each.rung);
    return {
      ...each,
      number: place + 1,
      played: own.filter(isDecided).length,
      won: own.filter(({ outcome }) => outcome === "won").length,
      begun: own.findLast(({ outcome }) => !outcome),
    };
  });
  const next = branches.find(({ won }) => !won);
  return branches.map((branch) => ({ ...branch, isNext: branch === next }));
}

const play = (/** @type {Branch} */ { rung, begun }) =>
  begun
    ? navigate(`/t/${codeOf(begun)}`)
    : openNewTable({ people: [say.player], looks: [prefs.look], rung });

const playWords = (/** @type {Branch} */ { names, begun }) =>
  (begun ? words.resume : words.play)({ players: names });

export const prepare = () => games.load();

/** @returns {import("../core/app.js").Screen} */
export function open() {
  findUnlisted();
  requestAnimationFrame(() =>
    document.querySelector(".branch.next")?.scrollIntoView({ block: "center" }),
  );
  return { view };
}

function view() {
  const branches = progress();
  const next = branches.find(({ isNext }) => isNext);
  const bar = next && h("button.button.go", { onclick: () => play(next) }, playWords(next));
  return frame(
    { title: words.title, bar, kind: { ladder: true } },
    h(
      "div.tree",
      {},
      h(
        "div.treetop",
        {},
        !next && h("div.arrived", {}, icon("crown"), h("h2", {}, words.arrived)),
      ),
      h("ol", { reversed: true }, branches.reverse().map(branchView)),
      h("p.panel", {}, words.about),
    ),
  );
}

function branchView(/** @type {Branch} */ branch) {
  const { rung, names, faces, number, played, won, isNext } = branch;
  const status = played ? words.record({ won, played }) : isNext ? words.unmet : words.closed;
  return h(
    "li.branch",
    { class: { won, next: isNext, closed: !won && !isNext }, "aria-current": isNext && "step" },
    h("div.perch", {}, faces.map(face)),
    h(
      "div.panel",
      {},
      h("h2", {}, words.rung({ number, players: names }), won > 0 && icon("tick")),
      played > 0 && h("p", {}, words.temperament({ rung })),
      h("small", {}, status),
      won > 0 && h("button.link", { onclick: () => play(branch) }, playWords(branch)),
    ),
  );
}
