// Friendly reactions. They float over the table, so they never move a control or take a tap.

import { closing, openSheet, redraw } from "../../core/app.js";
import { h } from "../../core/dom.js";
import { prefs } from "../../core/prefs.js";
import { announce } from "../../core/speech.js";
import { use } from "../../parts/art.js";
import { iconButton, toggle } from "../../parts/controls.js";
import { choose } from "../../parts/device.js";
import { say } from "../../words.js";

/**
 * @typedef {import("./store.js").Store} Store
 * @typedef {import("../../types.js").Reacted} Reacted
 */

const words = say.reactions;
const REACTIONS = ["bravo", "wow", "oops", "laugh", "luck", "thanks"];
const SHOWN_MS = 3500;
const MARGIN_PX = 4;

const picture = (/** @type {Reacted["reaction"]} */ reaction) =>
  h("svg.mood", { "aria-hidden": true }, use(`reactions.svg#${reaction}`));

export const reactButton = (/** @type {Store} */ store) =>
  store.hasCompany &&
  store.you.seatIds.length > 0 &&
  iconButton("smile", words.title, () => openSheet(words.title, () => choices(store)));

/** @param {Store} store */
function choices(store) {
  const button = (/** @type {any} */ reaction) => {
    const onclick = closing(() => store.send({ type: "react", reaction }));
    return h("button.button", { onclick }, picture(reaction), words.words({ reaction }));
  };
  return [h("div.reactions", {}, REACTIONS.map(button)), muteReactions()];
}

export const muteReactions = () =>
  toggle(words.mute, prefs.reactionsMuted, (reactionsMuted) => choose({ reactionsMuted }));

/** @type {(store: Store, reacted: Reacted) => void} */
export function showReaction(store, reacted) {
  const seat = store.snapshot && store.everyone.find(({ id }) => id === reacted.seat);
  const isOwn = Boolean(seat) && store.you.seatIds.includes(reacted.seat);
  if (!seat || (prefs.reactionsMuted && !isOwn)) return;
  store.reactions.set(seat.id, reacted);
  const said = words.said({ name: isOwn ? say.you : seat.name, words: words.words(reacted) });
  announce(said, { isUrgent: false });
  redraw();
  setTimeout(() => {
    if (store.reactions.get(seat.id) === reacted) store.reactions.delete(seat.id);
    redraw();
  }, SHOWN_MS);
}

export const reactionsView = (/** @type {Store} */ store) =>
  store.everyone.map(({ id, name }, place) => {
    const reacted = store.reactions.get(id);
    return (
      reacted &&
      h(
        "div.reaction",
        { key: `reaction ${id}`, "data-for": place, "aria-hidden": true },
        picture(reacted.reaction),
        h("div", {}, h("bdi.name", {}, name), words.words(reacted)),
      )
    );
  });

/** Over its player's face or, on a screen that doesn't show that, under the header. */
export function placeReactions() {
  const bubbles = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".reaction"));
  bubbles.forEach((bubble, order) => {
    const { offsetWidth: width, offsetHeight: height } = bubble;
    const face = document.querySelector(`[data-seat="${bubble.dataset.for}"] .face`);
    const at = face?.getBoundingClientRect() ?? new DOMRect(innerWidth / 2, height * (1.5 + order));
    /** @type {(middle: number, size: number, room: number) => string} */
    const within = (middle, size, room) =>
      `${Math.max(MARGIN_PX, Math.min(middle - size / 2, room - size - MARGIN_PX))}px`;
    bubble.style.left = within(at.x + at.width / 2, width, innerWidth);
    bubble.style.top = within(at.y + at.height / 3, height, innerHeight);
  });
}
