// Keeps one whole build of the site for offline use. The build puts `FILES` and `BUILD` above.

const scope = self.registration.scope;
const CACHE = `${scope} ${BUILD}`;

async function missingFiles() {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return Object.entries(FILES).filter(([name]) => !kept.has(new URL(name, scope).href));
}

/** It fails, and the build before goes on, unless every file arrives just as it was built. */
async function fill() {
  const cache = await caches.open(CACHE);
  const keep = async ([name, integrity]) => {
    const url = new URL(name, scope);
    const get = (mode) => fetch(url, { integrity, cache: mode });
    // What is in a folder never changes, since the folder's name would change with it.
    const kept = name.includes("/") && (await caches.match(url));
    const response = kept || (await get("default").catch(() => get("reload")));
    // Copied, because a page may not be opened from a response that a host has redirected.
    await cache.put(url, new Response(response.body, { headers: response.headers }));
  };
  await Promise.all((await missingFiles()).map(keep));
}

let refilling = null;

/** Tell a page whether every file is here. If not, fetch the rest, and tell it again. */
async function check(page) {
  const isWhole = async () => (await missingFiles()).length === 0;
  if (await isWhole()) return page.postMessage(true);
  page.postMessage(false);
  refilling ??= fill().catch(() => {});
  await refilling;
  refilling = null;
  page.postMessage(await isWhole());
}

async function activate() {
  const names = await caches.keys();
  const earlier = names.filter((name) => name.startsWith(`${scope} `) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** Another tab may be in the middle of a turn. */
async function takeOverIfAlone() {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(scope)).length <= 1) await self.skipWaiting();
}

async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  // 404.html mends a link whose # an app has encoded, also on a host that doesn't use that page.
  const page = address.includes("%23") ? "404.html" : address === scope && "index.html";
  const file = page ? `${scope}${page}` : address;
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  if (event.data === "check") event.waitUntil(check(event.source));
  else event.waitUntil(event.data === "take over now" ? self.skipWaiting() : takeOverIfAlone());
});
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
