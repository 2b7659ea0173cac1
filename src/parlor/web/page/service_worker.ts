// Keeps one whole version of the site for when there is no network.
//
// Each visit asks for the page afresh, and the page names its other files by their contents, so a
// new version arrives at once and is never mixed with an old one. Nothing is ever reloaded.
import { addRoute, matchPrecache, precache, type PrecacheEntry } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const self: EventTarget & {
  __WB_MANIFEST: PrecacheEntry[];
  registration: { scope: string };
  clients: { claim(): Promise<void> };
};

const patienceMilliseconds = 1000;

/** The published page if it comes quickly, and else the kept one. */
async function page({ url }: { url: URL }): Promise<Response> {
  try {
    const signal = AbortSignal.timeout(patienceMilliseconds);
    const published = await fetch(url, { cache: "no-cache", redirect: "manual", signal });
    // The time limit must not cut off a page that has begun to arrive.
    await published.clone().arrayBuffer();
    if (published.status < 400) {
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
self.addEventListener("activate", () => void self.clients.claim());
