// Picks one of three arrangements for the window, and a scale. At scale 1, a rem is 10 px.

export const layout = { shape: "upright", isShort: false };

/** @param {() => void} changed */
export function watchLayout(changed) {
  const fit = () => {
    const { shape, scale } = choose(innerWidth, innerHeight);
    // A phone's keyboard makes the window short and wide. Keep the form that is being typed in.
    const isTyping = document.activeElement instanceof HTMLInputElement && innerWidth === width;
    if (isTyping) return;
    width = innerWidth;
    layout.shape = shape;
    layout.isShort = shape !== "wide" && innerHeight / scale < (shape === "upright" ? 620 : 340);
    const page = document.documentElement;
    page.classList.remove("upright", "sideways", "wide");
    page.classList.add(shape);
    page.classList.toggle("short", layout.isShort);
    page.style.fontSize = `${10 * scale}px`;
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
