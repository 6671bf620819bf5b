// The table before a game.

import { closeSheet, closing, openSheet } from "../../core/app.js";
import { h, isFocusLost } from "../../core/dom.js";
import { remember } from "../../core/prefs.js";
import { face } from "../../parts/art.js";
import { iconButton } from "../../parts/controls.js";
import { panel } from "../../parts/frame.js";
import { languageSelect } from "../../parts/language.js";
import { lengthChoice } from "../../parts/length.js";
import { faceButton } from "../../parts/look.js";
import { nameTag } from "../../parts/names.js";
import { headStartStepper, rulesForm, rulesSummary } from "../../parts/rules.js";
import { say } from "../../words.js";
import { bigScreenButton, bigStandings } from "./big-screen.js";
import { header } from "./header.js";
import { joinForm, seated, waysIn } from "./joining.js";
import { reviewButton, standingsButton, tableSettings } from "./menu.js";

/** @typedef {import("./store.js").Store} Store */

const words = say.lobby;

/** @param {Store} store */
export function lobbyView(store) {
  const { seats, rules } = store.table;
  const { host, seatIds } = store.you;
  const addBot = (/** @type {string} */ bot) =>
    h(
      "button",
      {
        "aria-label": words.addLevel({ level: bot }),
        onclick: () => store.send({ type: "addbot", bot }),
      },
      say.level({ level: bot }),
    );
  const bots = seats.filter(({ bot }) => bot).length;
  const company = { bots, people: seats.length - bots };
  const isInBanner = store.isBigScreen && store.stay?.link();
  const invitation =
    store.canInvite &&
    !store.table.isAlone &&
    !isInBanner &&
    panel(words.invite, store.stay?.invitation());
  return h(
    "main.page.lobby",
    {},
    header(store, null, false),
    h(
      "div.panels",
      {},
      !seatIds.length &&
        !store.isBigScreen &&
        h(
          "section.panel.sit-down",
          {},
          h("h2", {}, words.title),
          waysIn(store, false),
          bigScreenButton(store, "link"),
          languageSelect(),
        ),
      host && invitation,
      h(
        "section.panel.players",
        {},
        h("h2", {}, words.players({ count: seats.length })),
        seats.length
          ? h(
              "ol",
              {},
              seats.map((seat, place) => seatRow(store, seat, place)),
            )
          : h("p", {}, words.nobody),
        host &&
          h(
            "div.field.stacked",
            {},
            h("span", {}, words.addBot),
            h("div.choices", {}, store.bots.map(addBot)),
          ),
        !store.isBigScreen && standingsButton(store),
        reviewButton(store, say.coach.reviewLast),
      ),
      !host && invitation,
      bigStandings(store),
      panel(
        say.rules.withHeadStarts,
        host && lengthChoice(rules, company, (chosen) => setRules(store, chosen)),
        rulesSummary(rules, store.starts),
        store.table.settings.hints && h("p", {}, say.coach.hintsOn),
        host && h("button.button", { onclick: () => changeRules(store) }, say.front.change),
      ),
    ),
    h(
      "div.bar",
      {},
      host
        ? h("button.button.go", { onclick: () => start(store) }, say.start)
        : h("p", { tabindex: -1 }, words.waitForHost),
    ),
  );
}

/** The form that had the focus has gone, and what comes next is the start. */
export function focusAfterJoining(/** @type {Store} */ store) {
  if (!store.joining || !store.you.seatIds.length) return;
  store.joining = null;
  if (isFocusLost())
    /** @type {HTMLElement | null} */ (document.querySelector(".lobby .bar > *"))?.focus();
}

/** A host with no seat has most likely forgotten to join. */
function start(/** @type {Store} */ store) {
  const go = () => startWithWhom(store);
  if (store.you.seatIds.length || store.isBigScreen || !store.table.seats.length) return go();
  openSheet(words.notSeated, () =>
    store.you.seatIds.length
      ? [h("p", {}, words.seated), h("button.button.go", { onclick: go }, say.start)]
      : [
          h("p", {}, words.joinFirst),
          joinForm(store),
          h("button.button", { onclick: go }, words.startWithout),
        ],
  );
}

/** Whoever is away may have gone home, or may only have let their phone go dark. */
function startWithWhom(/** @type {Store} */ store) {
  const go = (/** @type {boolean} */ withoutAbsent) =>
    closing(() => store.send({ type: "start", version: store.table.version, withoutAbsent }));
  const players = store.table.seats.filter(({ away }) => away).map(({ name }) => name);
  if (!players.length) return go(false)();
  openSheet(words.someoneAway, () => [
    h("p", {}, words.whoIsAway({ players })),
    h("button.button.go", { onclick: go(true) }, words.dealPresent),
    h("button.button", { onclick: go(false) }, words.dealAll),
  ]);
}

/**
 * @param {Store} store
 * @param {import("../../types.js").SeatShown} seat
 * @param {number} place
 */
function seatRow(store, seat, place) {
  const extra = Number(store.starts[place][1]) - store.table.rules.pennies;
  const notes = [
    store.isYou(place) && words.you,
    seat.host && store.table.seats.filter(({ host }) => host).length === 1 && words.host,
    seat.bot && words.bot({ level: seat.bot }),
    seat.isChild && words.child,
    seat.away && words.away,
    extra > 0 && words.headStart({ count: extra }),
  ];
  const move = () => store.send({ type: "moveseat", seat: seat.id, to: place - 1 });
  return h(
    "li",
    { key: seat.id, "data-seat": place, class: { away: seat.away } },
    !seat.bot && (store.you.host || store.isMine(place))
      ? faceButton(() => seated(store, seat))
      : face(seat.face),
    h(
      "div.who",
      {},
      nameTag(
        seat.name,
        store.table.seats.map((other) => other.name),
      ),
      h("small", {}, notes.filter(Boolean).join(", ")),
    ),
    store.you.host && iconButton("up", words.moveUp(seat), move, { disabled: place === 0 }),
    (store.isYou(place) ? !store.table.isAlone : store.you.host || store.isMine(place)) &&
      iconButton("close", words.remove(seat), () => store.send({ type: "remove", seat: seat.id })),
  );
}

/** @type {(store: Store, rules: import("../../types.js").Rules) => void} */
function setRules(store, rules) {
  remember({ rules });
  store.choose("rules", rules, { type: "setrules", rules });
}

function changeRules(/** @type {Store} */ store) {
  const form = rulesForm(store.table.rules);
  openSheet(say.rules.title, () => rulesSheet(store, form));
}

/**
 * @param {Store} store
 * @param {ReturnType<typeof rulesForm>} form
 */
function rulesSheet(store, form) {
  const rules = store.chosen("rules", store.table.rules);
  return [
    form(rules, (chosen) => setRules(store, chosen)),
    tableSettings(store),
    h("h3", {}, say.roster.headStarts()),
    store.table.seats.map(({ id, name, headStart }) =>
      headStartStepper(name, rules, store.chosen(`seat ${id}`, headStart), (pennies) =>
        store.choose(`seat ${id}`, pennies, { type: "headstart", seat: id, pennies }),
      ),
    ),
    h("button.button.go", { onclick: closeSheet }, say.done),
  ];
}
