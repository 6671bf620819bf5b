// On an iPhone or iPad, the app on the home screen shares no storage with Safari.

import { currentPath } from "../core/address.js";
import { navigate, redraw } from "../core/app.js";
import { prefs, remember } from "../core/prefs.js";
import { notice } from "../parts/notice.js";
import { allGames, games } from "../storage/history.js";
import { say } from "../words.js";

/** Only Apple's browsers have `standalone`. */
const isInstalled = /** @type {{ standalone?: boolean }} */ (navigator).standalone;
export const place = isInstalled === undefined ? "other" : isInstalled ? "app" : "safari";

let isHistoryRead = false;

function noteHistoryRead() {
  isHistoryRead = true;
  redraw();
}

/**
 * Safari doesn't tell a page that it is being added. So there it is said as soon as there are
 * games to leave behind, and in the app for as long as it has none.
 */
export function homeScreenNotice() {
  if (place === "other" || prefs.knowsOfHomeScreen || currentPath() !== "/") return null;
  if (!isHistoryRead) {
    games.load().then(noteHistoryRead);
    return null;
  }
  if (place !== (allGames().length ? "safari" : "app")) return null;
  const dismiss = () => {
    remember({ knowsOfHomeScreen: true });
    redraw();
  };
  const carry = () => {
    // In the app it stays, for someone who must first go back to Safari for the file.
    if (place === "safari") dismiss();
    navigate("/games");
  };
  const words = say.standalone;
  return notice(words.homeScreen({ place }), [words.carry, carry], [say.ok, dismiss]);
}
