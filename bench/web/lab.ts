// How much the lab downloads, how fast it checks, and whether its memory grows.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Browser, type Page } from "playwright-core";
import { chromiumOptions, nativeProgram, root } from "../site";
import { host, judge, quantile } from "./measure";

/** Each bot assignment, and its starter. */
const starters = { "three-minds": "roshambo.py", ladder: "roshambo.py", "every-code": "fermi.py" };

/** Does some work with a new browser's only tab. */
async function inNewBrowser<Result>(
  work: (page: Page, browser: Browser) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launch({
    ...chromiumOptions,
    args: [...chromiumOptions.args, "--js-flags=--expose-gc"],
  });
  try {
    const page = await browser.newPage({
      viewport: { width: 1366, height: 680 },
      serviceWorkers: "block",
    });
    return await work(page, browser);
  } finally {
    await browser.close();
  }
}

/** The kilobytes that a link takes until it can be used and has its fonts. What it could wait for is withheld. */
function kilobytesFor(link: string, use: (page: Page) => Promise<unknown>): Promise<number> {
  return inNewBrowser(async (page) => {
    const { send } = host;
    const seen = new Set<string>();
    let bytes = 0;
    host.send = (path, response, body) => {
      if (!/\/(engines|lab-python|lab-library|lab-sandbox)-/.test(path)) {
        bytes += seen.has(path) ? 0 : body.length;
        seen.add(path);
        send(path, response, body);
      }
    };
    await page.goto(host.url + link);
    await use(page);
    await page.evaluate(() => document.fonts.ready.then(() => undefined));
    host.send = send;
    return bytes / 1000;
  });
}

/** A first visit to the editor, beside one to Home. */
export async function labVisit(): Promise<void> {
  const home = await kilobytesFor("#/", (page) => page.locator(".home").waitFor());
  const lab = await kilobytesFor("#/lab?assignment=three-minds", async (page) => {
    await page.getByRole("textbox", { name: "Code" }).pressSequentially("#");
    await page.getByText("Saved in this browser").waitFor();
  });
  console.log(`Home takes ${home.toFixed(0)} kB, and the editor ${lab.toFixed(0)} kB`);
  judge("the editor, more than Home", lab - home, "most", 300, " kB");
}

/** Opens an assignment, and waits for Python. */
async function open(page: Page, assignment: string): Promise<void> {
  await page.goto(`${host.url}#/lab?assignment=${assignment}`);
  await page.getByText("Python is ready").waitFor({ timeout: 120_000 });
}

/** The milliseconds from pressing Check until its results are drawn. */
function timeCheck(page: Page): Promise<number> {
  return page.evaluate<number>(`new Promise((done) => {
    const began = performance.now();
    document.querySelector("[data-id=check]").click();
    const look = () => document.querySelector("[data-id=stop]").disabled
      ? done(performance.now() - began) : requestAnimationFrame(look);
    look();
  })`);
}

/** Checks each starter in the page and the terminal by turns. The page's first check counts too. */
export async function labCheck(): Promise<void> {
  for (const [assignment, file] of Object.entries(starters)) {
    await inNewBrowser(async (page) => {
      await open(page, assignment);
      const times = { page: [] as number[], terminal: [] as number[] };
      for (let run = 0; run < 5; ++run) {
        times.page.push(await timeCheck(page));
        const began = performance.now();
        spawnSync(nativeProgram, [
          "class",
          "check",
          assignment,
          join(root, "examples/starters", file),
        ]);
        times.terminal.push(performance.now() - began);
      }
      const terminal = quantile(times.terminal, 0.5);
      const name = `${assignment} against the terminal's ${terminal.toFixed(0)} ms`;
      judge(`${name}, first check`, (times.page[0] ?? NaN) / terminal, "most", 2, "×");
      judge(`${name}, median`, quantile(times.page, 0.5) / terminal, "most", 2, "×");
    });
  }
}

/** The megabytes that are private to the processes that hold the page and its sandbox. */
async function megabytesOf(page: Page, browser: Browser): Promise<number> {
  // Garbage would only show when each thread last happened to collect it.
  const collect = 'gc({ type: "major", execution: "sync", flavor: "last-resort" })';
  await page.evaluate(collect);
  await Promise.all(page.workers().map((worker) => worker.evaluate(collect)));
  await page.waitForTimeout(3000);
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const kilobytes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) =>
      Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]),
    );
  return kilobytes.reduce((sum, each) => sum + each) / 1000;
}

/** Checks fifty versions of a bot that prints, and that leaves 8 MB in one of Python's own modules. */
export function labMemory(): Promise<void> {
  return inNewBrowser(async (page, browser) => {
    await open(page, "three-minds");
    const editor = page.getByRole("textbox", { name: "Code" });
    const sizes = [];
    for (let check = 1; check <= 50; ++check) {
      await editor.fill(
        `import math\nmath.left${check} = getattr(math, "left${check}", 0) or "x" * 8_000_000\ndef choose(mine, theirs):\n    print(${check})\n    return "RPS"[(len(mine) + ${check}) % 3]\n`,
      );
      await timeCheck(page);
      sizes.push(...(check === 5 || check === 50 ? [await megabytesOf(page, browser)] : []));
    }
    const [five = NaN, fifty = NaN] = sizes;
    judge(
      `memory after fifty checks, against ${five.toFixed(0)} MB after five`,
      fifty / five,
      "most",
      1,
      "×",
    );
  });
}
