// The one thing that costs you most, with two of your own positions.

import { navigate } from "../core/app.js";
import { h } from "../core/dom.js";
import { habitsIn, recentJudgements, trendOf } from "../core/habits.js";
import { examplesOf } from "../storage/puzzles.js";
import { say, tenths } from "../words.js";
import { panel } from "./frame.js";
import { namesIn, positionView } from "./puzzle.js";

const words = say.habits;
const EXAMPLES_SHOWN = 2;

export function habitPanel() {
  const games = recentJudgements();
  const [worst] = habitsIn(games);
  if (!worst) return panel(words.title, h("p", {}, games.length ? words.none : words.noGames));
  const { habit, times, cost } = worst;
  return panel(
    words.title,
    h("p.habit", {}, words.advice({ habit })),
    h(
      "p",
      {},
      words.cost({ times, count: games.length, points: tenths(100 * cost) }),
      " ",
      words.trend({ trend: trendOf(games, habit) }),
    ),
    h("button.button.go", { onclick: () => navigate(`/puzzles/${habit}`) }, words.practise),
    examplesOf(habit).slice(0, EXAMPLES_SHOWN).map(example),
  );
}

/** @param {import("../storage/puzzles.js").KeptPuzzle} puzzle */
const example = (puzzle) => {
  const { position, seat } = puzzle;
  return h(
    "div.example",
    {},
    h("h3", {}, say.coach.when(position)),
    positionView(position, seat, namesIn(puzzle)),
    h("p", {}, words.youPlayed({ played: position.playedName, better: position.moves[0].name })),
  );
};
