// Picks one of three arrangements for the window, and a scale. At scale 1, a rem is 10 px.
// Text grows beyond that with the size that is set in the browser.

export const layout = { shape: "upright", isShort: false, isTall: false };

const USUAL_TEXT_PX = 16;
const LARGEST_TEXT = 2;
/** Below this scale the page is being zoomed, and fitting it to the window would undo that. */
const SMALLEST_SCALE = 0.85;

/** The height of the notices, in pixels. The screen is fitted into what they leave. */
let above = 0;
let fit = () => {};

export function makeRoomAbove(/** @type {number} */ height) {
  if (height === above) return;
  above = height;
  document.documentElement.style.setProperty("--above", `${height}px`);
  fit();
}

/** @param {() => void} changed */
export function watchLayout(changed) {
  fit = () => {
    const page = document.documentElement;
    // On a phone, `innerWidth` grows with whatever overflows, as it does just after a turn.
    const [across, whole] = [page.clientWidth, page.clientHeight];
    const down = Math.max(whole - above, whole / 2);
    const shape = shapeFor(across, whole);
    const [scale, wholeScale] = [down, whole].map((height) => scaleFor(shape, across, height));
    // A phone's keyboard makes the window short and wide. Keep the form that is being typed in.
    const isTyping = document.activeElement instanceof HTMLInputElement && across === width;
    if (isTyping) return;
    width = across;
    layout.shape = shape;
    layout.isShort = shape !== "wide" && down / scale < (shape === "upright" ? 620 : 340);
    layout.isTall = shape === "upright" && down / scale >= 690;
    page.classList.remove("upright", "sideways", "wide");
    page.classList.add(shape);
    page.classList.toggle("short", layout.isShort);
    page.style.fontSize = "medium";
    const wish = Number.parseFloat(getComputedStyle(page).fontSize) / USUAL_TEXT_PX;
    const text = Math.min(
      Math.max(1, wish) * Math.max(1, SMALLEST_SCALE / wholeScale),
      LARGEST_TEXT,
    );
    page.style.fontSize = `${10 * scale}px`;
    // Notices keep their size, or making room for them would change the room that they need.
    page.style.setProperty("--whole-rem", `${10 * wholeScale}px`);
    page.style.setProperty("--text", String(text));
    page.classList.toggle("large-text", text > 1);
    changed();
  };
  let width = 0;
  addEventListener("resize", () => fit());
  fit();
}

/** @type {(width: number, height: number) => keyof typeof SIZES} */
function shapeFor(width, height) {
  if (width < 1.15 * height) return "upright";
  return width >= 1100 && height >= 620 ? "wide" : "sideways";
}

/** Each arrangement's width and height at scale 1, and the least height that it can do with. */
const SIZES = { upright: [360, 640, 560], wide: [1280, 800, 720], sideways: [640, 360, 300] };

/** @type {(shape: keyof typeof SIZES, width: number, height: number) => number} */
function scaleFor(shape, width, height) {
  const [across, down, shortest] = SIZES[shape];
  return Math.min(width / across, Math.max(height / down, Math.min(1, height / shortest)));
}
