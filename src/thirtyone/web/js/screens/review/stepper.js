// Steps through any round with all cards face up.

import { redraw } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { card } from "../../parts/art.js";
import { dropDown, iconButton } from "../../parts/controls.js";
import { nameTag } from "../../parts/names.js";
import { risks } from "../../parts/risks.js";
import { numeral, say, verdictWords } from "../../words.js";

const words = say.coach;

/** @type {(name: string, turn: import("../../types.js").TurnRetold) => string} */
function retold(name, { action, got, threw }) {
  const players = [name === say.you ? null : name];
  if (action === "knock") return say.table.whoKnocked({ players });
  if (action === "take") return say.table.whoTook({ players, took: got, threw });
  return words.drewRetold({ players, got, threw: got === threw ? null : threw });
}

/**
 * The coach tells a round to nobody in particular. In a sentence, the reader is null and comes first.
 * @param {import("../../types.js").Verdict} verdict
 * @param {string} [reader]
 */
function addressed({ headline, details }, reader) {
  const address = (/** @type {import("../../types.js").Phrase} */ { code, values }) => {
    if (!values.players?.includes(reader)) return { code, values };
    const others = values.players.filter((/** @type {string} */ name) => name !== reader);
    return { code, values: { ...values, players: [null, ...others] } };
  };
  return { headline: address(headline), details: details.map(address) };
}

export class Stepper {
  #round = 0;
  /** How many of the round's turns have been played. */
  #step = 0;
  /** @type {Map<number, import("../../types.js").RoundWeighed | null>} By round, once it is stepped into. */
  #weighed = new Map();
  #weigh;

  /** @param {(round: number) => Promise<import("../../types.js").RoundWeighed | null>} weigh */
  constructor(weigh) {
    this.#weigh = weigh;
  }

  /** For another game. */
  reset() {
    this.#weighed = new Map();
    this.goTo(0, 0);
  }

  /**
   * @param {number} round
   * @param {number} step
   */
  goTo(round, step) {
    this.#round = round;
    this.#step = step;
    if (step && !this.#weighed.has(round)) this.#fetch(round, this.#weighed);
    redraw();
  }

  /** @type {(round: number, weighed: Map<number, import("../../types.js").RoundWeighed | null>) => Promise<void>} */
  async #fetch(round, weighed) {
    weighed.set(round, null);
    const found = await this.#weigh(round + 1);
    if (found) weighed.set(round, found);
    else weighed.delete(round);
    redraw();
  }

  /**
   * @param {import("../../types.js").Retold[]} rounds
   * @param {string[]} names
   * @param {string} [reader] The reader's name in the record, if they played.
   */
  view(rounds, names, reader) {
    const [round, step] = [this.#round, this.#step];
    const { hands, turns, upcard, verdict } = rounds[round];
    const played = turns.slice(0, step);
    const latest = played.at(-1);
    const isOver = step === turns.length;
    const top = played.findLast((turn) => turn.threw)?.threw ?? upcard;
    const rows = hands.map((dealt, seat) => {
      const hand = played.findLast((turn) => turn.seat === seat && turn.hand)?.hand ?? dealt;
      if (!hand) return null;
      const cards = hand.cards.map((name, place) =>
        card(name, { small: true, dim: place >= hand.counting.length }),
      );
      return h(
        "li",
        { class: { now: latest?.seat === seat } },
        nameTag(names[seat], names),
        cards,
        h("b.sum", {}, numeral(hand.score)),
      );
    });
    const earlier = () =>
      step ? this.goTo(round, step - 1) : this.goTo(round - 1, rounds[round - 1].turns.length);
    const later = () => (isOver ? this.goTo(round + 1, 0) : this.goTo(round, step + 1));
    return [
      dropDown(
        words.roundLabel,
        rounds.map((_, at) => [at, `${at + 1}`]),
        round,
        (at) => this.goTo(at, 0),
      ),
      h(
        "div.steps",
        {},
        iconButton("left", words.earlier, earlier, { disabled: !round && !step }),
        h(
          "p",
          { "aria-live": "polite" },
          latest ? retold(names[latest.seat], latest) : words.theDeal,
          isOver && ` ${verdictWords(addressed(verdict, reader))}`,
        ),
        iconButton("right", words.later, later, {
          disabled: isOver && round === rounds.length - 1,
        }),
      ),
      h(
        "ul.retold",
        {},
        rows,
        h("li", {}, h("span.name", {}, words.upcard), card(top, { small: true }), h("b.sum")),
      ),
      h(
        "div.weighed",
        {},
        this.#weighed.get(round)?.turns[step - 1]?.map((each) => risks(each.moves, each.played)),
      ),
    ];
  }
}
