// Picks one of three arrangements for the window, and a scale. At scale 1, a rem is 10 px.
// Text grows beyond that with the size that is set in the browser.

export const layout = { shape: "upright", isShort: false, isTall: false };

const USUAL_TEXT_PX = 16;
const LARGEST_TEXT = 2;
/** Below this scale the page is being zoomed, and fitting it to the window would undo that. */
const SMALLEST_SCALE = 0.85;

/** @param {() => void} changed */
export function watchLayout(changed) {
  const fit = () => {
    const page = document.documentElement;
    // On a phone, `innerWidth` grows with whatever overflows, as it does just after a turn.
    const [across, down] = [page.clientWidth, page.clientHeight];
    const { shape, scale } = choose(across, down);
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
    const text = Math.min(Math.max(1, wish) * Math.max(1, SMALLEST_SCALE / scale), LARGEST_TEXT);
    page.style.fontSize = `${10 * scale}px`;
    page.style.setProperty("--text", String(text));
    page.classList.toggle("large-text", text > 1);
    changed();
  };
  let width = 0;
  addEventListener("resize", fit);
  fit();
}

/**
 * @param {number} width
 * @param {number} height
 */
function choose(width, height) {
  const fitting = (/** @type {number} */ across, /** @type {number} */ down, shortest = down) =>
    Math.min(width / across, Math.max(height / down, Math.min(1, height / shortest)));
  if (width < 1.15 * height) return { shape: "upright", scale: fitting(360, 640, 560) };
  if (width >= 1100 && height >= 620) return { shape: "wide", scale: fitting(1280, 800, 720) };
  return { shape: "sideways", scale: fitting(640, 360, 300) };
}
