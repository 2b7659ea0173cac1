// Keeping one version of the site, and publishing another.
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { scratch, siteFolder } from "../../bench/site.ts";

/** Waits until the service worker has kept the site. */
export const kept = (player) =>
  player.page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));

/** A copy of the site as a later version, with another name for each file and another subtitle. */
export function nextVersion() {
  const folder = scratch();
  cpSync(siteFolder, folder, { recursive: true });
  const renamed = (name) => name.replace(/^(lab-)?/, "$1next-");
  const hashed = readdirSync(folder).filter((name) => /-[\w-]{8}\./.test(name));
  // Python itself names no other file.
  const naming = (name) => /\.(html|js|bin)$/.test(name) && !/^lab-(python|library)/.test(name);
  for (const name of readdirSync(folder).filter(naming)) {
    const [unpack, pack] = name.endsWith(".bin")
      ? [gunzipSync, gzipSync]
      : [Buffer.from, Buffer.from];
    let text = unpack(readFileSync(join(folder, name)))
      .toString("latin1")
      .replace("Three guessing games\0", "Three GUESSING games\0");
    for (const old of hashed.filter((each) => !each.endsWith("woff2"))) {
      text = text.replaceAll(old, renamed(old));
    }
    text = text.replace(/("revision":"|revision:[`"])/g, "$1next");
    writeFileSync(join(folder, name), pack(Buffer.from(text, "latin1")));
  }
  hashed
    .filter((each) => !each.endsWith("woff2"))
    .forEach((old) => renameSync(join(folder, old), join(folder, renamed(old))));
  return folder;
}
