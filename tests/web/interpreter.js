// A player who is told what to do in English, and does it in another language.
import { po } from "gettext-parser";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../bench/site.ts";
import { Player } from "./player.js";

const value = /\{(\w+)\}/g;
const plain = (text) => text.replace(/\(&\w\)|[&\u200e\u200f]/g, "");
const escaped = (text) => text.replace(/[$()*+.?[\\\]^|]/g, "\\$&");

/** A pattern for a wording with any values, and with marks of direction anywhere. */
function patternOf(wording) {
  const loose = (part) =>
    ["", ...[...part].map((each) => (/\s/.test(each) ? "\\s*" : escaped(each))), ""].join(
      "[\u200e\u200f]*",
    );
  return wording
    .split(/\{\w+\}/)
    .map(loose)
    .join(".*")
    .concat(/\d$/.test(wording) ? "(?!\\d)" : "");
}

export class Interpreter extends Player {
  constructor(page, code) {
    super(page);
    const { translations } = po.parse(readFileSync(join(root, "po", `${code}.po`)));
    this.pairs = Object.values(translations)
      .flatMap(Object.values)
      .filter(({ msgid, msgctxt }) => msgid && msgctxt !== "typed")
      .flatMap(({ msgid, msgid_plural, msgstr }) =>
        [msgid, msgid_plural ?? msgid].flatMap((english) =>
          msgstr.map((own) => [plain(english), plain(own)]),
        ),
      );
  }

  /** Each way that a whole English text may be worded, its values too. */
  wordings(text) {
    const found = this.pairs.flatMap(([english, own]) => {
      const match = RegExp(
        `^${escaped(english).replace(value, "(?<$1>.+)")}$`.replace(/\(\?<(\w+)>(?=.*<\1>)/g, "("),
      ).exec(text);
      const fill = (_, name) =>
        this.pairs.find(([each]) => each === match.groups?.[name])?.[1] ?? match.groups?.[name];
      return match && /[a-z]{2}/i.test(english.replace(value, ""))
        ? [own.replace(value, fill)]
        : [];
    });
    return found.length > 0 ? found : [text];
  }

  /** A pattern for any message of which some English is a part, with the numbers that it gives. */
  around(text) {
    const number = /\$?\d+(?:\.\d+)?/g;
    const holding = (text.source?.split("|") ?? [text]).flatMap((part) =>
      this.pairs.flatMap(([english, own]) => {
        const general = english.replace(value, "#");
        const at = general.indexOf(part.replace(number, "#"));
        if (at < 0) {
          return [];
        }
        const before = general.slice(0, at).split("#").length - 1;
        const names = [...english.matchAll(value)].map(([, name]) => name).slice(before);
        const numbers = part.match(number) ?? [];
        const fill = (whole, name) => numbers[names.indexOf(name)] ?? whole;
        return [own.split("\n")[0].replace(value, fill)];
      }),
    );
    return RegExp([...holding, ...this.wordings(String(text))].map(patternOf).join("|"));
  }

  control(name, role) {
    return super.control(RegExp(`^(${this.wordings(name).map(patternOf).join("|")})$`), role);
  }

  fill(name, text) {
    const own = this.pairs
      .filter(([english]) => english.startsWith(name))
      .map(([, each]) => patternOf(each));
    return super.fill(RegExp(`^(${own.join("|")})$`), text);
  }

  sees(text) {
    return super.sees(this.around(text));
  }

  async guess(...codes) {
    for (const code of codes) {
      await this.page.keyboard.type(`${code}\n`);
      await this.page.locator(".rows li > .unseen", { hasText: [...code].join(" ") }).waitFor();
    }
  }
}
