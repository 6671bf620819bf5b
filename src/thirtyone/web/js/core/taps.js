// The one rule for taps that run on: a control that has just appeared under a finger or the focus
// ignores the tail of the last gesture. A tap elsewhere, or on a control that was there, is free.

const CONTROLS = "button:enabled, a, label, dialog";
const SAME_SPOT_PX = 40;
/**
 * The longest pause within one gesture. Drumming on the table is slower than a double tap. Where
 * the control has gone, its successor must first be read, so even a slow second tap is not for it.
 */
const GAP_MS = { press: 500, drumming: 700, gone: 1000 };
/** Someone who goes on tapping a control for this long means it. */
const LONGEST_TAIL_MS = 1000;

/** @typedef {{ x: number, y: number }} Spot */
const KEYBOARD = { x: -1000, y: -1000 };

/**
 * `seen` has each control that could be pressed as the gesture began, and how it then looked.
 * @type {{ spot: Spot, began: number, latest: number, isDrumming: boolean, pressed: Element | null, seen: Map<Element, string> } | null}
 */
let gesture = null;

/** Its place is measured in the layout, so scrolling doesn't change it. */
const looks = (/** @type {any} */ control) =>
  `${control.offsetLeft} ${control.offsetTop} ${control.getAttribute("aria-label") ?? control.textContent}`;

function controlsInReach() {
  const sheet = document.querySelector("dialog[open]");
  const controls = [...(sheet ?? document).querySelectorAll(CONTROLS), ...(sheet ? [sheet] : [])];
  return new Map(controls.map((control) => [control, looks(control)]));
}

const controlOf = (/** @type {Event} */ { target }) =>
  target instanceof Element ? target.closest(CONTROLS) : null;

/**
 * @param {Event} event
 * @param {Spot} spot
 */
function goesOn(event, spot) {
  if (!gesture) return false;
  const { began, latest, isDrumming, pressed } = gesture;
  const kind = isDrumming ? "drumming" : pressed?.isConnected === false ? "gone" : "press";
  return (
    Math.hypot(spot.x - gesture.spot.x, spot.y - gesture.spot.y) <= SAME_SPOT_PX &&
    event.timeStamp - latest < GAP_MS[kind] &&
    (isDrumming || event.timeStamp - began < LONGEST_TAIL_MS)
  );
}

/** @type {(event: Event, spot: Spot) => boolean} */
function isTail(event, spot) {
  const control = controlOf(event);
  return (
    Boolean(control) &&
    goesOn(event, spot) &&
    gesture?.seen.get(/** @type {Element} */ (control)) !== looks(control)
  );
}

/** @type {(event: Event, spot: Spot) => void} */
function judge(event, spot) {
  const [now, control] = [event.timeStamp, controlOf(event)];
  const isDrumming = !control && spot !== KEYBOARD;
  const isIgnored = isTail(event, spot);
  if (gesture && (isIgnored || (!control && goesOn(event, spot)))) {
    Object.assign(gesture, { spot, latest: now });
  } else
    gesture = {
      spot,
      began: now,
      latest: now,
      isDrumming,
      pressed: control,
      seen: controlsInReach(),
    };
  if (!isIgnored) return;
  event.preventDefault();
  event.stopPropagation();
}

const spotOf = (/** @type {MouseEvent} */ { detail, clientX, clientY }) =>
  detail ? { x: clientX, y: clientY } : KEYBOARD;

/** @param {KeyboardEvent} event */
function noteKey(event) {
  const isPress = event.key === "Enter" || event.key === " ";
  if (!isPress) gesture = null;
  else if (event.target instanceof Element && event.target.matches("input, textarea")) return;
  else if (event.repeat) event.preventDefault();
  // On a control the key becomes a click, and is judged as that.
  else if (!controlOf(event)) judge(event, KEYBOARD);
}

export function watchTaps() {
  addEventListener("click", (event) => event.isTrusted && judge(event, spotOf(event)), true);
  // A drop-down list opens before the click.
  addEventListener("mousedown", (e) => isTail(e, spotOf(e)) && e.preventDefault(), true);
  addEventListener("keydown", noteKey, true);
}
