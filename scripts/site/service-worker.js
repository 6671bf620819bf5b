// Keeps one whole edition of the site for offline use. The build puts `FILES` and `EDITION` above.

const scope = self.registration.scope;
const CACHE = `${scope} ${EDITION}`;

/** It fails, and the edition before goes on, unless every file arrives just as it was built. */
async function install() {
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
  await Promise.all(Object.entries(FILES).map(keep));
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
  const file = address === scope ? `${scope}index.html` : address;
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
