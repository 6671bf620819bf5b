// Adding, removing, moving and renaming players in the middle of a game with real cards.

import { ask } from "../../core/api.js";
import { closeSheet, openSheet, redraw } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { likeness } from "../../core/likeness.js";
import { headStartOf, personNamed, rememberPerson } from "../../core/people.js";
import { prefs } from "../../core/prefs.js";
import { iconButton, stepper } from "../../parts/controls.js";
import { startingPennies } from "../../parts/rules.js";
import { say } from "../../words.js";

/**
 * @typedef {import("../../storage/values.js").Tally} Tally
 * @typedef {{ key: string, name: string, seat: number | null, pennies?: number }} Row A newcomer has no seat yet.
 */

const words = say.score;

/** @type {(tally: Tally, most: number, done: (change: (now: Tally) => Tally) => Promise<void>) => void} */
export function changePlayers(tally, most, done) {
  /** @type {Row[]} */
  const rows = tally.names.map((name, seat) => ({ key: String(seat), name, seat }));
  const firstPennies = (/** @type {Row} */ { name, pennies }) =>
    pennies ?? startingPennies(tally.rules, headStartOf(name));
  let added = 0;

  function add() {
    rows.push({ key: `new ${++added}`, name: "", seat: null });
    redraw();
    [...document.querySelectorAll(".players-form input")]
      .map((box) => /** @type {HTMLElement} */ (box))
      .at(-1)
      ?.focus();
  }

  async function finish() {
    const staying = rows
      .map((row) => ({ ...row, name: row.name.replace(/\s+/g, " ").trim() }))
      .filter(({ name, seat }) => name || seat !== null);
    const changed = reseated(tally, staying, firstPennies);
    const { names, rules, standings } = changed;
    const { pennies } = standings[standings.length - 1];
    // The service judges the names, and says how many decks these players need.
    const checked = await ask({ type: "score", names, rules, pennies });
    if (checked?.type !== "standing") return;
    carryLooks(tally.names, staying);
    closeSheet();
    const withDecks = standings.map((standing) => ({ ...standing, decks: checked.decks }));
    await done((now) => (now.at === tally.at ? { ...changed, standings: withDecks } : now));
  }

  /** @type {(row: Row, place: number) => import("../../core/dom.js").View} */
  function rowView(row, place) {
    const move = (/** @type {Row[]} */ ...again) => {
      rows.splice(place, 1);
      rows.splice(place - 1, 0, ...again);
      redraw();
    };
    const oninput = (/** @type {any} */ event) => {
      row.name = event.target.value;
      redraw();
    };
    const setPennies = (/** @type {number} */ pennies) => {
      row.pennies = pennies;
      redraw();
    };
    const label = words.playerName({ number: place + 1 });
    return h(
      "li",
      { key: row.key },
      h(
        "div.text-form",
        {},
        h("input", {
          "aria-label": label,
          placeholder: label,
          initial: row.name,
          maxlength: 24,
          autocapitalize: "words",
          oninput,
        }),
        iconButton("up", say.lobby.moveUp(row), () => move(row), { disabled: place === 0 }),
        iconButton("close", say.lobby.remove(row), () => move(), { disabled: rows.length <= 2 }),
      ),
      row.seat === null && stepper(words.startsWith(), firstPennies(row), [1, 10], setPennies),
    );
  }

  openSheet(words.players, () => [
    h("p", {}, words.scoreStays),
    h("ol.players-form", {}, rows.map(rowView)),
    rows.length < most && h("button.button", { onclick: add }, words.addPlayer),
    h("button.button.go", { onclick: finish }, say.done),
  ]);
}

/**
 * Every round is rewritten for the new row of players, so that Undo goes on working. A newcomer
 * has had their first pennies all along, and whoever was to deal passes that on if they have gone.
 * @type {(tally: Tally, rows: Row[], firstPennies: (row: Row) => number) => Tally}
 */
function reseated({ names, rules, standings, earlier }, rows, firstPennies) {
  /** @type {(standing: Tally["standings"][number]) => typeof standing} */
  const rewritten = (standing) => {
    const pennies = rows.map((row) =>
      row.seat === null ? firstPennies(row) : standing.pennies[row.seat],
    );
    const dealer = names
      .map((_, step) =>
        rows.findIndex(({ seat }) => seat === (standing.dealer + step) % names.length),
      )
      .find((place) => place >= 0 && pennies[place] !== null);
    return { ...standing, pennies, dealer: dealer ?? pennies.findIndex((held) => held !== null) };
  };
  return {
    names: rows.map(({ name }) => name),
    rules,
    standings: standings.map(rewritten),
    earlier,
  };
}

/** Someone who is renamed keeps their animal, and the mark of a child. @type {(names: string[], rows: Row[]) => void} */
function carryLooks(names, rows) {
  for (const { name, seat } of rows)
    if (seat !== null && !(likeness(name) in prefs.people))
      rememberPerson(name, personNamed(names[seat]));
}
