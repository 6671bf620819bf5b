// Tells a browser that is too old so, in place of the game. In ES5, so that it can run this.

/** Nested CSS is the newest thing that the page needs: it is what sets the oldest versions. */
function canNest() {
  try {
    return nests(new CSSStyleSheet());
  } catch (_error) {
    return false;
  }
}

/** @param {any} sheet */
function nests(sheet) {
  sheet.insertRule("a { & b { top: 0 } }");
  return sheet.cssRules[0].cssRules.length === 1;
}

/** @param {any} message */
function showInstead(message) {
  // The page's own styles may be beyond this browser.
  message.style.cssText = "padding: 24px; font: 20px/1.5 sans-serif; background: #fff8ea";
  message.removeAttribute("hidden");
  // The game's modules wait for the end of the page, so they never start.
  if (window.stop) window.stop();
}

if (!canNest()) showInstead(document.getElementById("too-old"));
