// The page's dealings with its service worker.

import { currentPath } from "../core/address.js";
import { isSheetOpen, redraw } from "../core/app.js";

// There is none over plain HTTP, and asking for it throws where a site's storage is blocked.
const workers = "serviceWorker" in navigator ? navigator.serviceWorker : null;
const [SETTLING_MS, REFILLING_MS, URGING_MS] = [600, 8000, 20_000];

/** @type {boolean | null} The service worker's last word on whether it has every file. */
let isWhole = null;
let refilling = 0;

/** Null until it is known. */
export const isKeptOffline = () => (workers?.controller ? isWhole : false);

/** Any site on the same host name can clear the cache. The service worker then fills it again. */
export const checkKept = () => workers?.controller?.postMessage("check");
addEventListener("online", checkKept);
workers?.addEventListener("message", ({ data }) => {
  isWhole = data;
  clearTimeout(refilling);
  if (!isWhole) refilling = setTimeout(checkKept, REFILLING_MS);
  redraw();
});

export async function keepOffline() {
  const registration = await workers?.register("service-worker.js").catch(() => null);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    checkKept();
    registration?.update().catch(() => {});
  });
}

let wasKeptOffline = Boolean(workers?.controller);
let isOutdated = false;
const isResting = () => currentPath() === "/" && !isSheetOpen();

/** Between screens no turn is being played. An update takes over at the home page. */
export async function offerUpdate() {
  if (isOutdated) return location.reload();
  // A browser puts off the change for as long as the page is still fetching its parts.
  await new Promise((go) => setTimeout(go, SETTLING_MS));
  const registration = await workers?.getRegistration().catch(() => null);
  if (isResting()) registration?.waiting?.postMessage("take over");
}

let urgedAt = 0;

/** A friend has another build, and the two can't play. If this one is the older, it reloads. */
export async function updateNow() {
  if (Date.now() < urgedAt + URGING_MS) return;
  urgedAt = Date.now();
  if (isOutdated) return location.reload();
  if (!workers?.controller) {
    const page = await fetch(location.pathname, { cache: "reload" }).then(
      (found) => found.text(),
      () => "",
    );
    const wire = page.match(/data-wire="(\w+)"/)?.[1];
    if (wire && wire !== document.documentElement.dataset.wire) location.reload();
    return;
  }
  const registration = await workers.getRegistration().catch(() => null);
  await registration?.update().catch(() => {});
  const takeOver = () => registration?.waiting?.postMessage("take over now");
  registration?.installing?.addEventListener("statechange", takeOver);
  takeOver();
}

workers?.addEventListener("controllerchange", () => {
  isOutdated = wasKeptOffline;
  wasKeptOffline = true;
  if (isOutdated && (urgedAt || isResting())) location.reload();
  checkKept();
});
