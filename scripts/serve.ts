// Serves the site for `scripts/play --web`, and opens the link for a game and its flags.
import { resolve } from "node:path";
import { preview } from "vite";

// A browser keeps saved games by port, so it is always the same.
const port = 8257;

/** The link for words such as `fermi --secret 257 --daily`. */
function linkFor(words: string[]): string {
  let screen = "";
  const query: string[] = [];
  for (const word of words) {
    if (word.startsWith("--")) {
      query.push(word.slice(2).split("=").map(encodeURIComponent).join("="));
    } else if (query.length > 0) {
      query.push(`${query.pop() ?? ""}=${encodeURIComponent(word)}`);
    } else {
      screen = encodeURIComponent(word);
    }
  }
  return `/#/${screen}${query.length > 0 ? "?" : ""}${query.join("&")}`;
}

const link = linkFor(process.argv.slice(2));
try {
  await preview({
    configFile: false,
    build: { outDir: resolve(import.meta.dirname, "../build-web/site") },
    preview: { host: "127.0.0.1", port, strictPort: true, open: link },
  });
  console.log(`Parlor is at http://127.0.0.1:${port}${link} until you press Ctrl+C.`);
} catch (error) {
  console.error(`Cannot serve the page: ${(error as Error).message}.`);
  process.exit(1);
}
