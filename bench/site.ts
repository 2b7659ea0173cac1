// What the benchmark and the tests share: a plain static host, Chromium, and the native program.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { basename, extname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

export const root = resolve(import.meta.dirname, "..");
export const siteFolder = join(root, "build-web/site");
export const singleFile = join(root, "build-web/parlor.html");
export const nativeProgram = join(process.env.PARLOR_BUILD ?? join(root, "build"), "parlor");

const scratchRoot = mkdtempSync(join(tmpdir(), "parlor-"));
process.on("exit", () => rmSync(scratchRoot, { recursive: true, force: true, maxRetries: 3 }));

/** A new empty folder, which goes when the program ends. */
export const scratch = () => mkdtempSync(join(scratchRoot, "scratch-"));

/** Where a program is on the path. */
export const which = (name: string) =>
  execFileSync("sh", ["-c", 'command -v "$0"', name], { encoding: "utf8" }).trim();

/** How to start Chromium so that it asks the network for nothing of its own. */
export const chromiumOptions = {
  executablePath: process.env.PARLOR_CHROMIUM ?? which("chromium"),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};

/** Serves the site from an inner folder, knowing no type but HTML's and JavaScript's. */
export async function serve({ compress = false } = {}) {
  const types: Record<string, string> = { ".html": "text/html", ".js": "text/javascript" };
  const host = {
    folder: siteFolder,
    url: "",
    close: () => server.close().closeAllConnections(),
    /** Sends a file's contents. A test may put a bad connection in its place. */
    send: (_path: string, response: ServerResponse, body: Buffer) => void response.end(body),
  };
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", host.url).pathname.replace(/\/$/, "/index.html");
    try {
      const body = readFileSync(
        join(path.startsWith("/class/7b/") ? host.folder : "/none", basename(path)),
      );
      response.writeHead(200, {
        "Content-Type": types[extname(path)] ?? "application/octet-stream",
        ...(compress && { "Content-Encoding": "gzip" }),
      });
      host.send(path, response, compress ? gzipSync(body) : body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  server.unref();
  host.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/class/7b/`;

  return host;
}

/** Makes a way to run the terminal program, with a history of its own. */
export function terminal() {
  const env = { ...process.env, XDG_DATA_HOME: scratch() };
  return (words: string, input = "") =>
    execFileSync(nativeProgram, words.split(" "), { env, input, encoding: "utf8", maxBuffer: 1e9 });
}
