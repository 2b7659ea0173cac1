// Choosing the language, fetching its catalogue, and keeping that for when there is no network.
import { languages } from "#languages";
import type { Catalogue, Language } from "./catalogue";
import { firstSuited } from "./language_code";
import { download, unpack } from "./packed";
import { keep, kept } from "./preferences";

const patienceMilliseconds = 8000;
let loaded: Language | undefined;

/** The result of some work, or nothing if it fails. */
function attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  return work().catch(() => undefined);
}

/** The page's language for the first of some codes that has one. */
function suited(...wanted: readonly string[]): Language | undefined {
  return firstSuited(wanted, languages);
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

/** Takes a `lang` that nothing suits off the address, where it would spoil every later link. */
export function dropUnknownLanguage(): void {
  const code = linkedLanguage();
  if (code !== null && !suited(code)) {
    linkLanguage("");
  }
}

/** Moves a `lang` from after the `#` to before it, where it outlasts the screen. */
export function hoistLanguage(): void {
  const address = new URL(location.href);
  const [, before, code, after] = /^(.*[?&])lang=([^&]*)&?(.*)$/.exec(address.hash) ?? [];
  if (code !== undefined) {
    address.hash = `${before}${after}`.replace(/[?&]$/, "");
    linkLanguage(code, address);
  }
}

/** The language that was linked to or chosen, unless that is left to the browser. */
export function chosenLanguage(): Language | undefined {
  return suited(linkedLanguage() ?? "") ?? suited(kept("language"));
}

/** The first of the browser's languages that the page has. */
function systemLanguage(): Language | undefined {
  return suited(...navigator.languages);
}

/** The text of the Catalogue in a file, which is refused if it holds anything else. */
async function read(file: Response): Promise<string> {
  const text = await unpack(file, "application/json").text();
  JSON.parse(text);
  return text;
}

/** The text of a language's Catalogue, as kept if that is current or nothing newer comes in time: empty for English, and nothing if it cannot be had. */
async function catalogueOf(language?: Language): Promise<string | undefined> {
  if (!language?.address) {
    return "";
  }
  const { code, address } = language;
  // A page that is not secure has no cache, and one file needs none.
  const cache = await attempt(async () =>
    import.meta.env.MODE === "site" ? caches.open("parlor-languages") : undefined,
  );
  const old = await attempt(async () => cache?.match(code));
  const oldText = old && (await attempt(() => read(old)));
  if (oldText && old.url === new URL(address, location.href).href) {
    return oldText;
  }
  const fresh = await attempt(async () => {
    const file = await download(
      address,
      AbortSignal.timeout(oldText ? 1000 : patienceMilliseconds),
    );
    const text = await read(file.clone());
    await attempt(async () => cache?.put(code, file));
    return text;
  });
  return fresh ?? oldText;
}

/** Whether the address or the choice now asks for another language than the page started in. */
export function languageChanged(): boolean {
  return (chosenLanguage() ?? systemLanguage()) !== loaded;
}

/** Turns the document to the language in use, and gives what catalogueOf() does for it. */
export async function loadLanguage(): Promise<string | undefined> {
  const language = (loaded = chosenLanguage() ?? systemLanguage());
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
