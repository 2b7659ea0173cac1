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
  act("follow", {
    path,
    values: [...new URLSearchParams(rest.join("?"))],
    bookmark: keptBookmark(),
    options: kept("options"),
    language: linkedLanguage(),
    languages: languages.map(({ code }) => code),
  });
  dropUnknownLanguage();
}

/** Adds an entry on leaving a screen or an unfinished game, unless by a link, and keeps it naming its game. */
export function showAddress({ link, query, leftOne, bookmark }: Scene, followed: boolean): void {
  if (link === "") {
    return;
  }
  const flags = query.map((flag) => flag.filter(Boolean).map(encodeURIComponent).join("="));
  const address = flags.length > 0 ? `${link}?${flags.join("&")}` : link;
  if ((leftOne || link !== location.hash.split("?")[0]) && !followed) {
    history.pushState(bookmark, "", address);
  } else if (address !== location.hash || bookmark !== keptBookmark()) {
    history.replaceState(bookmark, "", address);
  }
}
