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

/**
 * @param {any} message
 * @param {any} request
 * @param {string} language
 */
function showInstead(message, request, language) {
  // The game's modules wait for the end of the page, so they never start.
  if (window.stop) window.stop();
  document.documentElement.lang = language;
  request.open("GET", message.getAttribute("data-words").replace("*", language));
  request.onload = fill.bind(null, message, request);
  request.send();
}

/**
 * @param {any} message
 * @param {any} request
 */
function fill(message, request) {
  var words = JSON.parse(request.responseText).tooOld;
  message.children[0].textContent = words.title;
  message.children[1].textContent = words.update;
  message.children[2].textContent = words.needs;
  // The page's own styles may be beyond this browser.
  message.style.cssText = "padding: 24px; font: 20px/1.5 sans-serif; background: #fff8ea";
  message.removeAttribute("hidden");
}

/** @param {string} wanted */
function languageFor(wanted) {
  return wanted in JSON.parse(String(document.documentElement.getAttribute("data-languages")))
    ? wanted
    : "en";
}

if (!canNest())
  showInstead(
    document.getElementById("too-old"),
    new XMLHttpRequest(),
    languageFor(navigator.language.split("-")[0])
  );
