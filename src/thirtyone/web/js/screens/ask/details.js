// All that can sharpen the coach's answer: the very cards, the others' moves, the pennies, the rules.

import { redraw } from "../../core/app.js";
import { h, times } from "../../core/dom.js";
import { dropDown, stepper } from "../../parts/controls.js";
import { MOST_LAPS, MOST_PENNIES, MOST_PLAYERS } from "../../parts/position-link.js";
import { say } from "../../words.js";

/**
 * @typedef {import("../../parts/position-link.js").Position} Position
 * @typedef {(changes: Partial<Position>) => void} Change
 */

const words = say.ask;
const RANKS = ["A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2"];
const DECK = [..."CDHS"].flatMap((suit) => RANKS.map((rank) => rank + suit));
const PLAYERS_A_DECK = 10;

/** @type {<T>(items: T[], at: number, item: T) => T[]} */
const replaced = (items, at, item) => items.map((old, place) => (place === at ? item : old));

export const nameOf = (/** @type {number} */ seat) => (seat ? words.player({ seat }) : say.you);

export const penniesOf = (/** @type {Position} */ { players, pennies, rules }) =>
  times(players, (seat) => Math.max(pennies[seat] ?? rules.pennies, rules.free_ride ? 0 : 1));

/** @type {(position: Position, change: Change, form: ReturnType<typeof import("../../parts/rules.js").rulesForm>, unfolded: Set<string>) => import("../../core/dom.js").Content} */
export function detailsView(position, change, form, unfolded) {
  const { players, lap, hand, upcard, knocker, pennies, took, rules } = position;
  const named = [...hand, upcard, ...took.slice(1, players).flat()];
  const decks = Math.max(rules.decks ?? 0, Math.ceil(players / PLAYERS_A_DECK));
  /** A card that is already on the table is not offered. @type {(label: string, chosen: string, choose: (card: string) => void) => import("../../core/dom.js").View} */
  const cardField = (label, chosen, choose) => {
    const free = DECK.filter(
      (card) => card === chosen || named.filter((other) => other === card).length < decks,
    );
    const answers = ["", ...free].map(
      (card) => /** @type {[string, string]} */ ([card, card ? say.card({ card }) : words.noCard]),
    );
    return dropDown(label, answers, chosen, choose);
  };
  const seatFields = (/** @type {number} */ seat) => {
    const name = nameOf(seat);
    // One empty place is offered after those that are filled.
    const places = seat ? Math.min(took[seat].findLastIndex(Boolean) + 2, 3) : 0;
    return [
      stepper(
        words.standing({ name }),
        penniesOf(position)[seat],
        [rules.free_ride ? 0 : 1, MOST_PENNIES],
        (held) => change({ pennies: replaced(pennies, seat, held) }),
      ),
      ...times(places, (at) =>
        cardField(words.took({ name, number: at + 1 }), took[seat][at], (card) =>
          change({ took: replaced(took, seat, replaced(took[seat], at, card)) }),
        ),
      ),
    ];
  };
  /** @type {(title: string, ...content: import("../../core/dom.js").Content[]) => import("../../core/dom.js").View} */
  const fold = (title, ...content) => {
    const ontoggle = (/** @type {any} */ { target }) => {
      unfolded[target.open ? "add" : "delete"](title);
      redraw();
    };
    return h(
      "details",
      { ontoggle },
      h("summary", {}, title),
      unfolded.has(title) && h("div", {}, ...content),
    );
  };
  return [
    fold(
      words.cards,
      !hand.slice(0, 3).every(Boolean) &&
        stepper(words.score, Math.floor(position.score), [2, 30], (score) => change({ score })),
      hand.map((card, at) =>
        cardField(at < 3 ? words.card({ number: at + 1 }) : words.drawn, card, (chosen) =>
          change({ hand: replaced(hand, at, chosen) }),
        ),
      ),
      cardField(say.coach.upcard, upcard, (chosen) => change({ upcard: chosen })),
    ),
    fold(
      words.table,
      stepper(words.players, players, [2, MOST_PLAYERS], (count) => change({ players: count })),
      stepper(words.lap, lap, [1, MOST_LAPS], (chosen) => change({ lap: chosen })),
      dropDown(
        words.knocker,
        times(players, (seat) => [seat, seat ? nameOf(seat) : words.nobody]),
        knocker,
        (seat) => change({ knocker: seat }),
      ),
      h("p", {}, words.numbering),
      times(players, seatFields),
    ),
    fold(
      say.rules.title,
      form(rules, (chosen) => change({ rules: chosen })),
    ),
  ];
}
