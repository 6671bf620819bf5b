// A position as part of an address. Anyone may have written it, so only what is known is taken.

import { USUAL_RULES } from "../core/prefs.js";
import { HOUSE_RULES } from "../house-rules.js";

/**
 * @typedef {object} Position You are seat 0. A card that is not named is "".
 * @property {number} score It counts only while fewer than three cards of the hand are named.
 * @property {number} players
 * @property {number} lap
 * @property {string[]} hand Three, and then one just drawn.
 * @property {string} upcard
 * @property {number} knocker A seat, or 0 for nobody.
 * @property {(number | null)[]} pennies By seat. With none, a player has the usual number.
 * @property {string[][]} took By seat.
 * @property {import("../types.js").Rules} rules
 */

export const [MOST_PLAYERS, MOST_LAPS, MOST_PENNIES] = [20, 50, 10];
const CARD = /^(10|[2-9JQKA])[CDHS]$/;
const LONGEST = 2000;

/** @type {(text: string, usualRules: Position["rules"]) => { position: Position, isDamaged: boolean }} */
export function readPosition(text, usualRules) {
  // A chat app may leave a full stop or a bracket on the end of a link.
  const given = new URLSearchParams(text.slice(0, LONGEST).replace(/[^\w]+$/, ""));
  let isDamaged = text.length > LONGEST;
  /** @type {<T>(usual: T) => T} */
  const instead = (usual) => {
    isDamaged = true;
    return usual;
  };
  /** @type {<T>(typed: string | null | undefined, least: number, most: number, usual: T) => number | T} */
  const whole = (typed, least, most, usual) => {
    if (!typed) return usual;
    return /^\d{1,2}$/.test(typed) && +typed >= least && +typed <= most ? +typed : instead(usual);
  };
  /** @type {(name: string, count: number) => string[]} */
  const cards = (name, count) => {
    const named = given.get(name)?.toUpperCase().split("-") ?? [];
    isDamaged ||= named.length > count;
    return Array.from({ length: count }, (_, at) =>
      !named[at] || CARD.test(named[at]) ? (named[at] ?? "") : instead(""),
    );
  };
  const rules = HOUSE_RULES.map(({ name, usual, choices }) => {
    const at = choices.map(String).indexOf(given.get(`rule.${name}`) ?? String(usual));
    return [name, at < 0 ? instead(usual) : choices[at]];
  });
  const players = whole(given.get("players"), 2, MOST_PLAYERS, 2);
  const pennies = given.get("pennies")?.split("-") ?? [];
  const seats = [...Array(MOST_PLAYERS).keys()];
  const position = {
    score: given.get("score") === "30.5" ? 30.5 : whole(given.get("score"), 2, 30, 24),
    players,
    lap: whole(given.get("lap"), 1, MOST_LAPS, 1),
    hand: cards("hand", 4),
    upcard: cards("upcard", 1)[0],
    knocker: whole(given.get("knocker"), 0, players - 1, 0),
    pennies: seats.map((seat) => whole(pennies[seat], 0, MOST_PENNIES, null)),
    took: seats.map((seat) => cards(`took${seat}`, 3)),
    rules: text ? Object.fromEntries(rules) : usualRules,
  };
  return { position, isDamaged };
}

export function pathOf(
  /** @type {Partial<Position> & Pick<Position, "players" | "rules">} */ position,
) {
  const {
    score,
    players,
    lap,
    hand = [],
    upcard,
    knocker,
    pennies = [],
    took = [],
    rules,
  } = position;
  const listed = (/** @type {unknown[]} */ items) => items.join("-").replace(/-+$/, "");
  const parts = [
    ...Object.entries({ score, players, lap, hand: listed(hand), upcard, knocker }),
    ["pennies", listed(pennies.slice(0, players))],
    ...took.slice(0, players).map((cards, seat) => [`took${seat}`, listed(cards)]),
    ...HOUSE_RULES.filter(({ name }) => rules[name] !== USUAL_RULES[name]).map(({ name }) => [
      `rule.${name}`,
      String(rules[name]),
    ]),
  ];
  return `/ask/${parts.flatMap(([name, value]) => (value ? `${name}=${value}` : [])).join("&")}`;
}
