// The page's dealings with its service worker.

import { currentPath } from "../core/address.js";
import { isSheetOpen, redraw } from "../core/app.js";

// There is none over plain HTTP, and asking for it throws where a site's storage is blocked.
const workers = "serviceWorker" in navigator ? navigator.serviceWorker : null;

export const isKeptOffline = () => Boolean(workers?.controller);

export async function keepOffline() {
  const registration = await workers?.register("service-worker.js").catch(() => null);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
  });
}

/** On coming to the home page, where no game is in play, a waiting update may take over. */
export async function offerUpdate() {
  const registration = await workers?.getRegistration().catch(() => null);
  if (currentPath() === "/" && !isSheetOpen()) registration?.waiting?.postMessage("take over");
}

let wasKeptOffline = isKeptOffline();
workers?.addEventListener("controllerchange", () => {
  if (wasKeptOffline) location.reload();
  wasKeptOffline = true;
  redraw();
});
