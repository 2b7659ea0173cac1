// Keeps one whole version of the site for when there is no network.
//
// Each visit asks for the page afresh. The page lists the files that it needs, which are named by
// their contents, so versions are never mixed. A new page is shown only once all of those are in
// the cache; if they fail or are slow, the kept version runs, and the browser goes on to fetch the
// new one for the next visit. Nothing is ever reloaded.
//
// The lab's files are left out until the lab itself has fetched Python. From then on, each version
// keeps them.
import {
  addRoute,
  matchPrecache,
  precache,
  PrecacheController,
  type PrecacheEntry,
} from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { fetchLabFile, labCache } from "./lab/cache";

declare const self: EventTarget & {
  __WB_MANIFEST: PrecacheEntry[];
  registration: { scope: string };
  clients: { claim(): Promise<void> };
};

/** How many milliseconds to wait for the page, and then for the files of a new version. */
const patience = { page: 1000, files: 4000 };

// The next version's service worker finds its files here, and clears out all others as it starts.
const { cacheName } = new PrecacheController().strategy;

const isLabs = (name: string) => name.startsWith("lab-");

/** The addresses in the lab's cache. */
async function keptForLab(): Promise<string[]> {
  const requests = (await caches.has(labCache)) ? await (await caches.open(labCache)).keys() : [];
  return requests.map(({ url }) => url);
}

/** Brings the lab's files among some into its cache. Until that has a Python, they are left to the lab, which shows their progress. */
async function gatherLab(names: string[], signal?: AbortSignal): Promise<void> {
  if ((await keptForLab()).some((url) => /python-[^/]*$/.test(url))) {
    const cache = await caches.open(labCache);
    const keep = async (name: string) =>
      (await cache.match(name)) ?? cache.put(name, await fetchLabFile(name, signal));
    await Promise.all(names.filter(isLabs).map(keep));
  }
}

/** Brings whatever a page needs into the cache, whole, or fails. */
async function gather(html: string): Promise<void> {
  const names = /<meta name="files" content="(.*?)">/.exec(html)?.[1]?.split(" ") ?? [];
  const cache = await caches.open(cacheName);
  const signal = AbortSignal.timeout(patience.files);
  const keep = async (name: string) =>
    (await cache.match(name)) ?? cache.add(new Request(name, { signal }));
  await Promise.all([...names.filter((name) => !isLabs(name)).map(keep), gatherLab(names, signal)]);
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

const manifest = self.__WB_MANIFEST;
const ownFiles = manifest.map(({ url }) => url);

/** Clears out the lab's files of other versions. Another copy of Parlor may share the host. */
async function pruneLab(): Promise<void> {
  for (const url of await keptForLab()) {
    const name = url.replace(self.registration.scope, "");
    if (isLabs(name) && !ownFiles.includes(name)) {
      await (await caches.open(labCache)).delete(url);
    }
  }
}

/** Holds one of the service worker's stages open until some work is done. */
function during(stage: "install" | "activate", work: () => Promise<unknown>): void {
  self.addEventListener(stage, (event) => {
    (event as Event & { waitUntil(done: Promise<unknown>): void }).waitUntil(work());
  });
}

// Other pages may share the folder.
registerRoute(
  ({ request, url }) =>
    request.mode === "navigate" &&
    (url.origin + url.pathname).replace(/index\.html$/, "") === self.registration.scope,
  page,
);
precache(manifest.filter(({ url }) => !isLabs(url)));
addRoute();
// The lab's files, and those of a version that is newer than this service worker.
registerRoute(
  ({ url }) => url.href.startsWith(self.registration.scope) && /\.(js|bin|woff2)$/.test(url.href),
  async ({ request }) => (await caches.match(request)) ?? fetch(request),
);
during("install", () => gatherLab(ownFiles));
during("activate", () => Promise.all([self.clients.claim(), pruneLab()]));
