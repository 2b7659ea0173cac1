// Makes the page's catalogues from the translations in po/.
import { po } from "gettext-parser";
import { readdirSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Catalogue, Language } from "../src/parlor/web/page/catalogue";

const root = resolve(import.meta.dirname, "..");

/** The same number as `text::keyOf()` gives. */
function keyOf(english: string): number {
  const step = (hash: number, byte: number) => Math.imul(hash ^ byte, 0x01000193);
  return Buffer.from(english).reduce(step, 0x811c9dc5) >>> 1;
}

/** The sentences of the page itself, by their ids. */
function splashSentences(): [string, string][] {
  const page = readFileSync(resolve(root, "src/parlor/web/page/index.html"), "utf8");
  return [...page.matchAll(/<p id="(\w+)".*>\n\s*(.+)\n\s*<\/p>/g)].map(
    ([, id = "", text = ""]) => [id, text],
  );
}

/** Whether only files that are no part of the page use a message, going by its list of them. */
function nativeOnly(files: string | undefined): boolean {
  const native =
    /^src\/parlor\/(arena|classroom|cli|console|desktop|disk|hand_in|process|sqlite)\//;
  return files?.split(/\s+/).every((file) => native.test(file)) ?? false;
}

/** What the page needs of one translation. As msgfmt does, it leaves out what is empty or fuzzy. */
function read(file: string): [Language, Catalogue] {
  const { translations } = po.parse(readFileSync(resolve(root, "po", file)));
  const entries = new Map(
    Object.values(translations)
      .flatMap((context) => Object.values(context))
      .filter(
        ({ msgid, msgstr, comments }) => msgstr[0] && !(msgid && comments?.flag?.includes("fuzzy")),
      )
      .filter(({ comments }) => !nativeOnly(comments?.reference))
      .map(({ msgctxt, msgid, msgstr }) => [msgctxt ? `${msgctxt}\x04${msgid}` : msgid, msgstr]),
  );
  const code = basename(file, ".po");
  return [
    {
      code,
      name: entries.get("this language\x04English")?.[0] ?? code,
      direction: entries.get("direction of writing\x04ltr")?.[0] ?? "ltr",
    },
    {
      keys: [...entries.keys()].map(keyOf),
      forms: [...entries.values()],
      splash: Object.fromEntries(
        splashSentences().map(([id, text]) => [id, entries.get(text)?.[0] ?? text]),
      ),
    },
  ];
}

/** Every translation, in the order of their codes. */
export function catalogues(): [Language, Catalogue][] {
  return readdirSync(resolve(root, "po"))
    .filter((file) => file.endsWith(".po"))
    .sort()
    .map(read);
}
