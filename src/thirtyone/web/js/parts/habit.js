// The one thing that costs you most, with two of your own positions.

import { navigate } from "../core/app.js";
import { h } from "../core/dom.js";
import { habitsIn, RECENT_GAMES } from "../core/habits.js";
import { allGames } from "../storage/history.js";
import { examplesOf } from "../storage/puzzles.js";
import { say, tenths } from "../words.js";
import { panel } from "./frame.js";
import { namesIn, positionView } from "./puzzle.js";

const words = say.habits;
const EXAMPLES_SHOWN = 2;
const FEWEST_GAMES = 3;

/** Games with hints say nothing of your own play, and the daily deal has a score of its own. */
const recentJudgements = () =>
  allGames()
    .flatMap(({ judged, hinted, daily }) => (judged?.decisions && !hinted && !daily ? judged : []))
    .slice(-RECENT_GAMES);

export function habitPanel() {
  const games = recentJudgements();
  const [worst] = habitsIn(games);
  if (!worst)
    return panel(
      words.title,
      h("p", {}, games.length >= FEWEST_GAMES ? words.none : words.noGames),
    );
  const { habit, times, cost, trend } = worst;
  return panel(
    words.title,
    h("p.habit", {}, words.advice({ habit })),
    h(
      "p",
      {},
      words.cost({ times, count: games.length, points: tenths(100 * cost) }),
      " ",
      words.trend({ trend }),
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
