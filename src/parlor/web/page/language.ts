// Choosing the language, fetching its catalogue, and keeping that for when there is no network.
import { languages } from "#languages";
import type { Catalogue, Language } from "./catalogue";
import { download, unpack } from "./packed";
import { keep, kept } from "./preferences";

/** The language that suits a code, by the rule of `text::codesFor()`, which has not loaded yet. */
function suited(wanted: string): Language | undefined {
  const [first, ...rest] = wanted
    .toLowerCase()
    .replace(/[.@].*/, "")
    .split(/[-_]/);
  const family = languages.filter(({ code }) => code.split("_")[0] === first);
  const regionOf = ({ code }: Language) => code.toLowerCase().split("_")[1];
  return (
    family.find((each) => rest.includes(regionOf(each) ?? "") && !rest.includes("hant")) ??
    family.find((each) => !regionOf(each)) ??
    family.find(() => rest.length === 0 || rest.includes("hans"))
  );
}

/** The `lang` of the address, if it has one. */
export function linkedLanguage(): string | null {
  return new URLSearchParams(location.search).get("lang");
}

/** Gives the address a `lang`, or with no code takes it away. */
function linkLanguage(code: string, address = new URL(location.href)): void {
  address.searchParams.delete("lang");
  if (code) {
    address.searchParams.set("lang", code);
  }
  history.replaceState(history.state, "", address);
}

/** Moves a `lang` from after the `#` to before it, where it outlasts the screen, and says whether there was one. */
export function hoistLanguage(): boolean {
  const address = new URL(location.href);
  const [, before, code, after] = /^(.*[?&])lang=([^&]*)&?(.*)$/.exec(address.hash) ?? [];
  if (code !== undefined) {
    address.hash = `${before}${after}`.replace(/[?&]$/, "");
    linkLanguage(code, address);
  }
  return code !== undefined;
}

/** The language that was linked to or chosen, unless that is left to the browser. */
export function chosenLanguage(): Language | undefined {
  return suited(linkedLanguage() ?? "") ?? suited(kept("language"));
}

/** The first of the browser's languages that the page has. */
function systemLanguage(): Language | undefined {
  return navigator.languages.map(suited).find(Boolean);
}

/** A catalogue's file: the kept one if it is current, or if nothing newer can be had. */
async function fileOf(code: string, address: string): Promise<Response> {
  // A page that is not secure has no cache, and one file needs none.
  const cache = await Promise.resolve()
    .then(() => (import.meta.env.MODE === "site" ? caches.open("parlor-languages") : undefined))
    .catch(() => undefined);
  const old = await cache?.match(code).catch(() => undefined);
  if (old?.url === new URL(address, location.href).href) {
    return old;
  }
  const fresh = await download(address).catch(() => undefined);
  if (fresh) {
    await cache?.put(code, fresh.clone()).catch(() => undefined);
  }
  return fresh ?? old ?? Promise.reject(new Error(address));
}

/** The text of a language's Catalogue: empty for English, and nothing if it cannot be fetched. */
async function catalogueOf(language?: Language): Promise<string | undefined> {
  try {
    return language?.address
      ? await unpack(await fileOf(language.code, language.address)).text()
      : "";
  } catch {
    return undefined;
  }
}

/** Turns the document to the language in use, and gives what catalogueOf() does for it. */
export async function loadLanguage(): Promise<string | undefined> {
  const language = chosenLanguage() ?? systemLanguage();
  const catalogue = await catalogueOf(language);
  if (language && catalogue) {
    document.documentElement.lang = language.code.replace("_", "-");
    document.documentElement.dir = language.direction;
    for (const [id, sentence] of Object.entries((JSON.parse(catalogue) as Catalogue).splash)) {
      document.getElementById(id)?.replaceChildren(sentence);
    }
  }
  return catalogue;
}

/** Starts the page afresh in a language, or with no code in the browser's, and says whether it could. */
export async function switchLanguage(code: string): Promise<boolean> {
  if ((await catalogueOf(suited(code) ?? systemLanguage())) === undefined) {
    return false;
  }
  keep("language", code);
  // Where nothing can be kept, the address remembers.
  linkLanguage(kept("language") === code ? "" : code);
  location.reload();
  return true;
}
