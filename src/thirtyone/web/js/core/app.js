// The frame around every screen: drawing, moving between screens, sheets and short messages.

import { icon } from "../parts/art.js";
import { say } from "../words.js";
import { currentPath, urlOf } from "./address.js";
import { keepAwake } from "./awake.js";
import { h, isFocusLost, update } from "./dom.js";
import { makeRoomAbove } from "./layout.js";
import { noteAudience, prefs } from "./prefs.js";
import { forgetAnnouncements, hush, speak } from "./speech.js";

/**
 * @typedef {import("./dom.js").Content} Content
 * @typedef {{ view: () => Content, title?: () => string | false, notice?: () => Content, drawn?: () => void, close?: () => void, isInPlay?: () => boolean, audience?: () => import("./prefs.js").Audience }} Screen
 */

const TOAST_MS = 5000;
const root = /** @type {HTMLElement} */ (document.getElementById("app"));

let drawn = h("div");
/** @type {Screen | undefined} */
let screen;
/** @type {{ title: string, view: () => Content } | null} */
let sheet = null;
let message = "";
let messageTimer = 0;
/** @type {(() => Content)[]} */
const above = [];

/** Have a notice shown above every screen. */
export function showAbove(/** @type {() => Content} */ view) {
  above.push(view);
}

/** @param {() => Screen} open */
export function showScreen(open) {
  screen?.close?.();
  hush();
  forgetAnnouncements();
  const isFirst = !screen;
  screen = undefined;
  sheet = null;
  noteAudience({});
  screen = open();
  redraw();
  // A screen reader says nothing of a new screen unless the focus moves.
  const heading = root.querySelector("h1");
  if (!heading || isFirst || document.activeElement?.matches("input, textarea")) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  screen.drawn?.();
}

/** @param {string} path */
export function navigate(path) {
  // A sheet's entry in the history gives way, so that Back doesn't stop at it.
  history[history.state?.sheet ? "replaceState" : "pushState"](
    { from: currentPath() },
    "",
    urlOf(path),
  );
  dispatchEvent(new PopStateEvent("popstate"));
}

export function redraw() {
  if (!screen) return;
  noteAudience(screen.audience?.() ?? {});
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const note = message && h("p.toast", { role: "alert" }, message);
  const notices = h(
    "div.notices",
    {},
    screen.notice?.(),
    ...above.map((view) => view()),
    !sheet && note,
  );
  const next = h("div", {}, notices, screen.view(), sheet && sheetView(sheet, note));
  update(root, drawn, next);
  drawn = next;
  const title = screen.title ? screen.title() : root.querySelector("main.page h1")?.textContent;
  document.title = title && title !== say.title ? `${title} · ${say.title}` : say.title;
  document.documentElement.classList.toggle("four-colour", prefs.fourColour);
  const dialog = root.querySelector("dialog");
  if (dialog && !dialog.open) dialog.showModal();
  // An element loses focus when it is moved within a list.
  if (document.activeElement === document.body)
    (focused?.isConnected ? focused : twinOf(focused))?.focus();
  keepAwake(screen.isInPlay?.() ?? false);
  screen.drawn?.();
  if (document.documentElement.classList.contains("keys")) rescueFocus();
  makeRoomAbove(notices.node.offsetHeight);
}

/** A text box goes on being typed in when the screen around it changes. */
const twinOf = (/** @type {HTMLElement | null} */ gone) =>
  [...root.querySelectorAll("input")].find(
    (box) => gone instanceof HTMLInputElement && gone.name && box.name === gone.name,
  );

/** On panels and sheets, a keyboard's focus goes on from a control that has gone or been disabled. */
function rescueFocus() {
  if (!isFocusLost()) return;
  const beside = document.activeElement?.closest(".steps, .stepper, li");
  const area = beside || root.querySelector(".sheet-body") || root.querySelector(".panels");
  const next = area?.querySelector(":is(input, textarea, select, button):enabled, a");
  if (next instanceof HTMLElement) next.focus();
}

/**
 * @param {string} title
 * @param {() => Content} view
 */
export function openSheet(title, view) {
  // On a phone a sheet fills the screen, so Back should close it, and not leave the game.
  if (!history.state?.sheet) history.pushState({ ...history.state, sheet: true }, "");
  message = ""; // It was about the screen underneath.
  dropSheet();
  sheet = { title, view };
  redraw();
}

/**
 * For a choice within another sheet. It gives a function that goes back to that one.
 * @type {(title: string, view: () => Content) => () => void}
 */
export function openSheetOver(title, view) {
  const under = sheet;
  openSheet(title, view);
  return () => (under ? openSheet(under.title, under.view) : closeSheet());
}

export function closeSheet() {
  if (sheet && history.state?.sheet) history.back();
  dropSheet();
}

/** For a button in a sheet: do this, and close the sheet. */
export const closing = (/** @type {() => unknown} */ act) => () => {
  act();
  closeSheet();
};

export function dropSheet() {
  sheet = null;
  root.querySelector("dialog")?.close();
  redraw();
}

export const isSheetOpen = () => sheet !== null;

/**
 * @param {NonNullable<typeof sheet>} shown
 * @param {Content} note
 */
function sheetView({ title, view }, note) {
  /** @param {Event} event */
  const closeOnBackdrop = (event) => event.target === event.currentTarget && closeSheet();
  return h(
    "dialog.sheet",
    { "aria-label": title, oncancel: closeSheet, onclick: closeOnBackdrop },
    h(
      "div.sheet-top",
      {},
      h("h2", {}, title),
      h("button.plain", { "aria-label": say.close, onclick: closeSheet }, icon("close")),
    ),
    h("div.sheet-body", { tabindex: 0 }, view()),
    note,
    h("div.announcer.unseen", { role: "log", "aria-live": "polite" }),
  );
}

/** @param {string} text */
export function toast(text) {
  message = text;
  speak(text, true);
  clearTimeout(messageTimer);
  if (text) messageTimer = setTimeout(() => toast(""), TOAST_MS);
  redraw();
}
