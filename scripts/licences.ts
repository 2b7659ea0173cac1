// The licences of all that the page bundles, which must travel with it.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

const root = resolve(import.meta.dirname, "..");

/** The packages that only the lab uses, and those that they bring. */
const labs = /codemirror|lezer|marijn|crelt|style-mod|w3c-keyname|pyodide/;
/** Those that Pyodide brings for Node.js, and the page leaves out. */
const unused = /\/(ws|@types\/.*)$/;

/** Pyodide's package has no file of its licence. */
const pyodideNotice = `Pyodide is under the Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/.
Its source is at https://github.com/pyodide/pyodide. It includes Python, which is Copyright (c) 2001
Python Software Foundation, under the PSF License, https://docs.python.org/3/license.html.`;

/** Parlor's own licence and then each package's, with the lab's if it is included. */
export function licences(withLab: boolean): string {
  const { packages } = JSON.parse(readFileSync(resolve(root, "package-lock.json"), "utf8")) as {
    packages: Record<string, { dev?: boolean; devOptional?: boolean }>;
  };
  const texts = Object.entries(packages)
    .filter(
      ([folder, { dev, devOptional }]) => folder && !dev && !devOptional && !unused.test(folder),
    )
    .filter(([folder]) => withLab || !labs.test(folder))
    .map(([folder]) => {
      const name = folder.replace(/.*node_modules\//, "");
      const text =
        name === "pyodide" ? pyodideNotice : readFileSync(resolve(root, folder, "LICENSE"), "utf8");
      return `${name}\n\n${text}`;
    });
  return [readFileSync(resolve(root, "LICENSE"), "utf8"), ...texts].join("\n\n");
}
