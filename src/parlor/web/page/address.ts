// The address bar, and the tab's history.
import { languages } from "#languages";
import { act } from "./actions";
import { dropUnknownLanguage, hoistLanguage, languageChanged, linkedLanguage } from "./language";
import { kept } from "./preferences";
import type { Scene } from "./protocol";

/** The bookmark that is kept with the present entry. */
function keptBookmark(): string {
  const state: unknown = history.state;
  return typeof state === "string" ? state : "";
}

/** Goes to where the address bar points. */
export function followAddress(): void {
  hoistLanguage();
  if (languageChanged()) {
    location.reload();
    return;
  }
  const [path = "", ...rest] = location.hash.slice(1).split("?");
  const query = rest.join("?");
  act("follow", {
    path,
    query,
    values: [...new URLSearchParams(query)],
    bookmark: keptBookmark(),
    options: kept("options"),
    language: linkedLanguage(),
    languages: languages.map(({ code }) => code),
  });
  dropUnknownLanguage();
}

/** Gives a new screen a new entry, unless a link led there, and keeps its bookmark up to date. */
export function showAddress({ link, bookmark }: Scene, followed: boolean): void {
  if (link === "") {
    return;
  }
  if (link !== location.hash && !followed) {
    history.pushState(bookmark, "", link);
  } else if (link !== location.hash || bookmark !== keptBookmark()) {
    history.replaceState(bookmark, "", link);
  }
}
