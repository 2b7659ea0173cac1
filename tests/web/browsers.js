// Firefox and WebKit, behind the same few calls.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { scratch, which } from "../../bench/site.ts";

/** Calls a function until it gives something, for up to some seconds. */
export async function until(what, attempt, seconds = 60) {
  for (const end = Date.now() + 1000 * seconds; Date.now() < end; await sleep(50)) {
    const result = await attempt();
    if (result) {
      return result;
    }
  }
  assert.fail(`never found ${what}`);
}

/** Starts Firefox. */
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
    run: (script) => page.evaluate(`(() => { ${script} })()`),
    close: () => browser.close(),
  };
}

/** Starts WebKit, on a display of its own. */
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
    run: (script) => ask("/execute/sync", { script, args: [] }),
    close: () => ask("", undefined, "DELETE").finally(stop),
  };
}

export const browsers = { Firefox: firefox, WebKit: webKit };
