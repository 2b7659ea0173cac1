// Each game played through in Firefox and in WebKit, from a host and from the single file.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { scratch, serve, singleFile, which } from "../../bench/site.ts";

const host = await serve();

/** Calls a function until it gives something, for up to a minute. */
async function until(what, attempt) {
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(50)) {
    const result = await attempt();
    if (result) {
      return result;
    }
  }
  assert.fail(`never found ${what}`);
}

async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: which("firefox-esr"),
  });
  const page = await browser.newPage();
  return {
    go: (url) => page.goto(url),
    reload: () => page.evaluate("document.body.remove(); location.reload()").catch(() => undefined),
    text: () => page.evaluate("document.body.innerText").catch(() => ""),
    type: (keys) => page.keyboard.type(keys.replaceAll("\t", "\uE004")),
    click: (path) => page.click(`xpath/${path}`),
    close: () => browser.close(),
  };
}

async function webKit() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, HOME: scratch(), LIBGL_ALWAYS_SOFTWARE: "1" },
  });
  let base = `http://127.0.0.1:${port}`;
  const ask = async (path, body, method = "POST") => {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  };
  const stop = () => process.kill(-driver.pid);
  try {
    await until("the driver", () => ask("/status", undefined, "GET").catch(() => undefined));
    base += `/session/${(await ask("/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const strokes = (keys) =>
    [...keys.replaceAll("\n", "\uE007").replaceAll("\t", "\uE004")].flatMap((value) =>
      ["keyDown", "keyUp"].map((type) => ({ type, value })),
    );
  return {
    go: (url) => ask("/url", { url }),
    reload: () => ask("/refresh", {}),
    text: () => ask("/execute/sync", { script: "return document.body.innerText", args: [] }),
    type: (keys) =>
      ask("/actions", { actions: [{ type: "key", id: "keys", actions: strokes(keys) }] }),
    click: async (path) =>
      ask(
        `/element/${Object.values(await ask("/element", { using: "xpath", value: path }))[0]}/click`,
        {},
      ),
    close: () => ask("", undefined, "DELETE").finally(stop),
  };
}

async function playThrough(browser, address) {
  // A page that is still loading may have no text to give.
  const shown = () => browser.text().catch(() => "");
  const sees = (text) => until(text, async () => (await shown()).includes(text));
  const press = (name) => browser.click(`//button[normalize-space()="${name}"]`);
  await browser.go(`${address}#/fermi?secret=257`);
  await sees("Guess 1");
  await browser.type("279\n");
  await sees("Fermi Pico Nano");
  await browser.reload();
  await sees("Guess 2");
  await press("Hint");
  await sees("The best guess is");
  for (const name of ["Delete", "Delete", "Delete", "2", "5", "7", "Guess"]) {
    await press(name);
  }
  await sees("You win!");
  await sees("504 → ");

  await browser.go(`${address}#/roshambo?opponent=champion&seed=8&bet=1&first-to=3`);
  await sees("Your move");
  await browser.type("r".repeat(15));
  await sees("The computer takes the game.");

  await browser.go(`${address}#/casino?seed=54`);
  await sees("Take a seat");
  await browser.type("Al\t1\n");
  await sees("Place your wager");
  await press("Spin");
  await sees("You are out of money.");
  await press("Odds");
  await sees("The four systems");

  await browser.go(`${address}#/stats`);
  await sees("1 played, 1 won");
  await sees("Spins: 1. Net of credit: -$1.00");
}

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webKit })) {
  for (const [place, address] of Object.entries({
    "a host": host.url,
    "a disk": pathToFileURL(singleFile).href,
  })) {
    test(`plays in ${name}, from ${place}`, async (context) => {
      const browser = await start();
      context.after(browser.close);
      await playThrough(browser, address);
    });
  }
}
