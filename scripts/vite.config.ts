// Bundles the page for scripts/web: as a site in the mode `site`, and as one file in `file`.
import { Resvg } from "@resvg/resvg-js";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import subsetFont from "subset-font";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { frameScript } from "../src/parlor/web/page/lab/sandbox/frame.ts";
import { catalogues } from "./catalogues.ts";
import { licences } from "./licences.ts";

const root = resolve(import.meta.dirname, "..");
const output = resolve(root, "build-web");
const iconFile = resolve(root, "src/parlor/art/icon.svg");
/** The installed icons. A system cuts its own shape from a full one, and paints any gap black. */
const icons = [
  { src: "icon-192.png", size: 192, purpose: "any" },
  { src: "icon-512.png", size: 512, purpose: "any" },
  { src: "icon-180.png", size: 180, purpose: "maskable" },
  { src: "icon-maskable.png", size: 512, purpose: "maskable" },
];

/** What a content security policy calls some code that is written in the page. */
function hashOf(code: string): string {
  return `'sha256-${createHash("sha256").update(code).digest("base64")}'`;
}

/** Compresses some contents, with Zopfli if every player waits for them, and gives the result's path. */
function packedFile(name: string, contents: Buffer): string {
  // Zopfli is slow, so each result is kept under its contents' hash.
  const folder = resolve(output, "packed", createHash("sha256").update(contents).digest("hex"));
  // Some hosts would tell the browser to unpack a file that ends in .gz.
  const file = resolve(folder, `${name}.bin`);
  if (!existsSync(file)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(resolve(folder, name), contents);
    writeFileSync(
      file,
      name.startsWith("lab")
        ? gzipSync(contents, { level: 9 })
        : execFileSync("zopfli", ["-c", resolve(folder, name)]),
    );
  }
  return file;
}

/** The same, as the way to import the result's address. */
function packed(name: string, contents: Buffer): string {
  return JSON.stringify(`${packedFile(name, contents)}?url`);
}

/** A module with zeros for the name of each kind of `std::function`. Nothing reads them, and they pack to 5 kB. */
function withoutNames(code: Buffer): Buffer {
  const blanked = code
    .toString("latin1")
    .replace(/NSt3__210__function6__func[\w$]+(?=\0)/g, (name) => "\0".repeat(name.length));
  return Buffer.from(blanked, "latin1");
}

/** The lab's large files. The service worker knows all that is the lab's by the start of its name. */
const labFiles = [
  ["lab", "lab", "build-web/core/lab.wasm"],
  ["python", "lab-python", "node_modules/pyodide/pyodide.asm.wasm"],
  ["library", "lab-library", "node_modules/pyodide/python_stdlib.zip"],
] as const;

/** Supplies the modules that say where the WebAssembly and the languages are. */
function packedFiles(): Plugin {
  const modules: Record<string, () => string> = {
    "#modules": () =>
      ["core", "engines"]
        .map((name) => {
          const code = withoutNames(readFileSync(resolve(output, `core/${name}.wasm`)));
          return `export { default as ${name} } from ${packed(name, code)};`;
        })
        .join(""),
    "#lab-files": () =>
      labFiles
        .map(([id, name, source]) => {
          const file = packedFile(name, readFileSync(resolve(root, source)));
          return `import ${id}Address from ${JSON.stringify(`${file}?url`)}; export const ${id} = { address: ${id}Address, size: ${statSync(file).size} };`;
        })
        .join(""),
    "#languages": () => {
      const all = catalogues();
      const imports = all.map(
        ([{ code }, catalogue], index) =>
          `import file${index} from ${packed(code, Buffer.from(JSON.stringify(catalogue)))};`,
      );
      const entries = all.map(
        ([language], index) => `{ ...${JSON.stringify(language)}, address: file${index} }`,
      );
      return `${imports.join("")} export const languages = [{ code: "en", name: "English", direction: "ltr" }, ${entries.join()}];`;
    },
  };
  return {
    name: "packed-files",
    enforce: "pre",
    resolveId: (id) => (id in modules ? `\0${id.slice(1)}.js` : undefined),
    load: (id) => (id.startsWith("\0") ? modules[`#${id.slice(1, -3)}`]?.() : undefined),
  };
}

/** Writes the style sheet into the page, and in one file the script too, under a policy that allows no other. */
function sealPage(site: boolean): Plugin {
  return {
    name: "seal-page",
    enforce: "post",
    generateBundle(_, bundle) {
      const names = Object.keys(bundle);
      const named = (ending: string) =>
        names.find((name) => name.endsWith(ending) && !name.startsWith("lab-")) ?? "";
      const take = (ending: string) => {
        const file = bundle[named(ending)];
        Reflect.deleteProperty(bundle, named(ending));
        return file?.type === "chunk" ? file.code : Buffer.from(file?.source ?? "").toString();
      };
      const style = take(".css");
      const script = site ? "" : take(".js").replaceAll("</script", "<\\/script");
      const icon = `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(readFileSync(iconFile, "utf8"))}">`;
      const own = site ? "'self'" : "data:";
      const policy = [
        "default-src 'none'",
        `script-src ${site ? `${own} ${hashOf(frameScript)}` : hashOf(script)} 'wasm-unsafe-eval'`,
        `style-src ${hashOf(style)}`,
        `worker-src blob:${site ? " 'self'" : ""}`,
        `img-src data:${site ? " 'self'" : ""}`,
        ...["font-src", "connect-src", "manifest-src"].map((kind) => `${kind} ${own}`),
        "base-uri 'none'",
        "form-action 'none'",
      ].join("; ");
      // The service worker shows a new page only once it has these.
      const files = names.filter((name) => /\.(js|woff2)$|^(core|engines|lab)-/.test(name));
      const head = site
        ? `<meta name="files" content="${files.join(" ")}"><link rel="apple-touch-icon" href="icon-180.png"><script type="module" src="${named(".js")}"></script>`
        : "";
      const tail = site
        ? ""
        : `<script type="module">${script}</script><!--\n${licences(false).replaceAll("--", "")}-->`;
      const source = take(".html")
        .replace(/<script type="module".*<\/script>|<link rel="stylesheet".*>/g, "")
        .replace(
          "<title>",
          (tag) =>
            `<meta http-equiv="Content-Security-Policy" content="${policy}">${head}${icon}<style>${style}</style>${tag}`,
        )
        .replace("</body>", (tag) => tail + tag);
      this.emitFile({ type: "asset", fileName: site ? "index.html" : "parlor.html", source });
    },
  };
}

/** Cuts each font down to the letters of Western languages, which halves it. */
function subsetFonts(): Plugin {
  const range = (first: number, last: number) =>
    String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));
  // Latin-1's other signs, such as ¤ and ¶, appear only in what users type.
  const signs = "\u00a0\u00ad¡£¥©ª«°±²·º»½–—‘’“”„…−€";
  const letters = `${range(0x20, 0x7e)}${range(0xbf, 0xff)}Œœ${signs}`;
  const options = {
    targetFormat: "woff2",
    noLayoutClosure: true,
    noHinting: true,
    keepFeatures: ["kern", "tnum"],
  } as const;
  return {
    name: "subset-fonts",
    async generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "asset" && file.fileName.endsWith(".woff2")) {
          file.source = await subsetFont(Buffer.from(file.source), letters, options);
        }
      }
    },
  };
}

/** Adds the licences, and the icon in the sizes that home screens want. */
function siteFiles(): Plugin {
  return {
    name: "site-files",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "licences.txt", source: licences(true) });
      const rounded = readFileSync(iconFile, "utf8");
      // With this margin, the arch lies within the circle that every mask leaves.
      const full = rounded.replace("0 0 128 128", "-10 -6 148 148");
      const background = /<rect .*fill="(.*?)"/.exec(rounded)?.[1];
      for (const { src, size, purpose } of icons) {
        const fitTo = { mode: "width", value: size } as const;
        const icon =
          purpose === "any"
            ? new Resvg(rounded, { fitTo })
            : new Resvg(full, { fitTo, background });
        this.emitFile({ type: "asset", fileName: src, source: icon.render().asPng() });
      }
    },
  };
}

/** Hides its own address from Pyodide, by which it would bring a second copy of its WebAssembly. */
function withoutAddress(): Plugin {
  return {
    name: "without-address",
    enforce: "pre",
    transform: (code, id) =>
      id.includes("pyodide") ? code.replaceAll("import.meta.url", '""') : undefined,
  };
}

/** Leaves out Vite's helper for fetching a script's own imports early, since the lab has none. */
function plainImports(): Plugin {
  return {
    name: "plain-imports",
    transform: (_, id) =>
      id.includes("vite/preload-helper")
        ? "export const __vitePreload = (load) => load();"
        : undefined,
  };
}

/** Makes the site installable, and gives its service worker the list of files to keep. */
function installable(): Plugin[] {
  return VitePWA({
    strategies: "injectManifest",
    srcDir: ".",
    filename: "service_worker.ts",
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      globPatterns: ["*.{html,js,woff2}", "{core,engines,lab}-*.bin"],
      maximumFileSizeToCacheInBytes: 10_000_000,
      rollupFormat: "iife",
      dontCacheBustURLsMatching: /-[\w-]{8}\./,
    },
    manifest: {
      name: "Parlor",
      short_name: "Parlor",
      description: "Three guessing games",
      theme_color: "#17493f",
      background_color: "#f5eee1",
      icons: icons.map(({ src, size, purpose }) => ({
        src,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    },
  });
}

export default defineConfig(({ mode }) => {
  const site = mode === "site";
  return {
    root: resolve(root, "src/parlor/web/page"),
    logLevel: "warn",
    cacheDir: resolve(output, "cache"),
    base: "./",
    resolve: {
      alias: [{ find: /^#(core|engines|lab)$/, replacement: resolve(output, "core/$1.cjs") }],
    },
    plugins: [
      packedFiles(),
      sealPage(site),
      site && [plainImports(), subsetFonts(), siteFiles(), installable()],
    ],
    worker: {
      plugins: () => [withoutAddress()],
      rolldownOptions: {
        // Pyodide imports these only in Node.js.
        external: [/^node:/, "ws"],
        output: { entryFileNames: "lab-sandbox-[hash].js" },
      },
    },
    build: {
      chunkSizeWarningLimit: 2000,
      outDir: site ? resolve(output, "site") : output,
      emptyOutDir: site,
      assetsDir: "",
      assetsInlineLimit: (file: string) => !site || file.endsWith(".svg"),
      modulePreload: false,
      // Zopfli is slow on purpose.
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
  };
});
