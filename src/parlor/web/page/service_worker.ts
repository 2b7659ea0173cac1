// Keeps one whole version of the site for when there is no network.
//
// Each visit asks for the page afresh. The page lists the files that it needs, which are named by
// their contents, so versions are never mixed. A new page is shown only once all of those are in
// the cache; if they fail or are slow, the kept version runs, and the browser goes on to fetch the
// new one for the next visit. Nothing is ever reloaded.
import {
  addRoute,
  matchPrecache,
  precache,
  PrecacheController,
  type PrecacheEntry,
} from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const self: EventTarget & {
  __WB_MANIFEST: PrecacheEntry[];
  registration: { scope: string };
  clients: { claim(): Promise<void> };
};

/** How many milliseconds to wait for the page, and then for the files of a new version. */
const patience = { page: 1000, files: 4000 };

// The next version's service worker finds its files here, and clears out all others as it starts.
const { cacheName } = new PrecacheController().strategy;

/** Brings whatever a page needs into the cache, whole, or fails. */
async function gather(html: string): Promise<void> {
  const names = /<meta name="files" content="(.*?)">/.exec(html)?.[1]?.split(" ") ?? [];
  const cache = await caches.open(cacheName);
  const signal = AbortSignal.timeout(patience.files);
  const keep = async (name: string) =>
    (await cache.match(name)) ?? cache.add(new Request(name, { signal }));
  await Promise.all(names.map(keep));
}

/** The published page if all of it comes quickly, and else the kept one. */
async function page({ url }: { url: URL }): Promise<Response> {
  try {
    const signal = AbortSignal.timeout(patience.page);
    const published = await fetch(url, { cache: "no-cache", redirect: "manual", signal });
    if (published.status < 400) {
      await gather(await published.clone().text());
      return published;
    }
  } catch {
    // There is no network, or too little.
  }
  return (await matchPrecache("index.html")) ?? fetch(url);
}

// Other pages may share the folder.
registerRoute(
  ({ request, url }) =>
    request.mode === "navigate" &&
    (url.origin + url.pathname).replace(/index\.html$/, "") === self.registration.scope,
  page,
);
precache(self.__WB_MANIFEST);
addRoute();
// The files of a version that is newer than this service worker.
registerRoute(
  ({ url }) => url.href.startsWith(self.registration.scope) && /\.(js|bin|woff2)$/.test(url.href),
  async ({ request }) => (await caches.match(request, { cacheName })) ?? fetch(request),
);
self.addEventListener("activate", () => void self.clients.claim());
