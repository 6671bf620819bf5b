// Sets aside whatever is damaged in what comes into the database, so that all the rest opens.

import { USUAL_RULES } from "../core/prefs.js";

/**
 * @typedef {import("./merging.js").Contents} Contents
 * @typedef {(value: any) => boolean} Check
 */

/** @type {Check} */
const isText = (value) => typeof value === "string";
/** @type {Check} */
const isNumber = (value) => Number.isFinite(value);
/** @type {(check: Check) => Check} */
const maybe = (check) => (value) => value == null || check(value);
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(pattern: RegExp) => Check} */
const matching = (pattern) => (value) => isText(value) && pattern.test(value);
/** @type {(parts: Record<string, Check>) => Check} */
const having = (parts) => (value) =>
  value?.constructor === Object && Object.entries(parts).every(([name, is]) => is(value[name]));
/** @type {(check: Check) => Check} */
const mapOf = (check) => (value) => having({})(value) && Object.values(value).every(check);

const isCode = matching(/^\w+$/);
const isCard = matching(/^(10|[2-9JQKA])[CDHS]$/);
const isDate = matching(/^\d{4}-\d\d-\d\d$/);
const isHex = matching(/^[0-9a-f]+$/);
const isPhrase = having({ code: isText, values: having({}) });
const arePennies = listOf(maybe(isNumber));

const isGame = having({
  id: matching(/^\w+\/\d+$/),
  outcome: maybe(matching(/^(won|lost|over)$/)),
  at: maybe(isNumber),
  names: maybe(listOf(isText)),
  players: maybe(isNumber),
  winner: maybe(isText),
  level: maybe(isText),
  daily: maybe(isDate),
  rung: maybe(isText),
  recap: maybe(having({ paid: listOf((paid) => typeof paid === "boolean"), fairScore: isNumber })),
});
const isJudgement = having({
  decisions: isNumber,
  pennies: isNumber,
  leaks: mapOf(having({ times: isNumber, cost: isNumber })),
});
const isListing = having({
  code: isCode,
  at: isNumber,
  people: maybe(listOf(isText)),
  hostName: maybe(isText),
});
const areKeys = having({
  code: isCode,
  founderKey: isHex,
  secret: isHex,
});
const isResult = having({
  code: isCode,
  game: isNumber,
  date: isDate,
  players: listOf(having({ who: isText, name: isText, face: isNumber, place: isNumber })),
});
const isPuzzle = having({
  names: listOf(isText),
  seat: isNumber,
  position: having({
    hand: listOf(isCard),
    upcard: maybe(isCard),
    pennies: arePennies,
    known: listOf(listOf(isCard)),
    reason: isPhrase,
    playedName: isPhrase,
    moves: listOf(having({ move: isText, name: isPhrase, win: isNumber, risk: isNumber })),
  }),
});
const areStandings = listOf(
  having({
    pennies: arePennies,
    dealer: isNumber,
    decks: isNumber,
    told: maybe(having({ headline: isPhrase, details: listOf(isPhrase) })),
  }),
);
/** @type {Check} */
const isTally = (tally) =>
  having({
    names: listOf(isText),
    standings: areStandings,
    undone: maybe(areStandings),
    earlier: maybe(isTally),
    later: maybe(isTally),
  })(tally) && tally.standings.length > 0;

/** What was stored before a house rule existed was played without it. @type {<T>(kept: T) => T} */
const withAllRules = (/** @type {any} */ kept) => ({
  ...kept,
  rules: { ...USUAL_RULES, ...kept.rules },
});

/** @type {(tally: any) => any} */
const wholeTally = (tally) =>
  tally && {
    ...withAllRules(tally),
    earlier: wholeTally(tally.earlier),
    later: wholeTally(tally.later),
  };

/** The same contents, with all that is not whole moved into `damaged`. @type {(contents: Contents) => Contents} */
export function checked(contents) {
  const damaged = { ...contents.damaged };
  /** @type {<T>(what: string, rows: T[], isWhole: Check) => T[]} */
  const whole = (what, rows, isWhole) =>
    rows.filter((row, place) => {
      if (isWhole(row)) return true;
      damaged[`${what} ${place}`] = row;
      return false;
    });
  // A game outlasts its judgement, which the coach can make again.
  const games = whole("game", contents.games, isGame).map(({ judged, ...game }) =>
    judged && whole(`judged-${game.id}`, [judged], isJudgement).length ? { ...game, judged } : game,
  );
  const puzzles = (/** @type {string} */ what, /** @type {any[]} */ some) =>
    whole(what, some, isPuzzle).map(withAllRules);
  const { waiting, solved, examples } = contents.practice;
  return {
    ...contents,
    games,
    token: whole("token", contents.token ? [contents.token] : [], matching(/^[0-9a-f]{32,64}$/))[0],
    listings: whole("listing", contents.listings, isListing),
    results: whole("result", contents.results ?? [], isResult),
    keys: whole("keys", contents.keys ?? [], areKeys),
    practice: {
      waiting: puzzles("puzzle", waiting),
      solved: whole("solved", solved, isText),
      examples: Object.fromEntries(
        Object.entries(examples).map(([kind, some]) => [kind, puzzles(kind, some)]),
      ),
    },
    tally: wholeTally(whole("tally", contents.tally ? [contents.tally] : [], isTally)[0]),
    damaged,
  };
}
