// Measures the page that scripts/web has built. Run it with `npx tsx bench/web.ts`.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import lighthouse from "lighthouse";
import { chromium, type BrowserContext, type CDPSession, type Page } from "playwright-core";
import { chromiumOptions, scratch, serve, siteFolder, terminal } from "./site";

const host = await serve({ compress: true });
const touchMilliseconds = 60;
const phone = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };

/** Prints a figure beside its target, and fails the run if it falls short. */
function judge(
  what: string,
  value: number,
  side: "most" | "least",
  limit: number,
  unit = "",
): void {
  const met = side === "most" ? value <= limit : value >= limit;
  console.log(
    `${met ? "ok    " : "MISSED"} ${what}: ${Number(value.toPrecision(3))}${unit} (at ${side} ${limit}${unit})`,
  );
  process.exitCode = met ? process.exitCode : 1;
}

/** The value that a share of some values are at or below. */
function quantile(values: number[], share: number): number {
  return (
    values.toSorted((first, second) => first - second)[Math.ceil(share * values.length) - 1] ?? NaN
  );
}

/** A browser with a profile of its own. */
function launch(args: string[] = []): Promise<BrowserContext> {
  return chromium.launchPersistentContext(scratch(), {
    ...chromiumOptions,
    ...phone,
    args: [...chromiumOptions.args, ...args],
  });
}

/** Everything but the licences and the icons that only installing fetches, with the largest language. */
function firstVisit(): void {
  let [english, language] = [0, 0];
  for (const name of readdirSync(siteFolder).filter((each) => !/\.(png|txt)$/.test(each))) {
    const size = gzipSync(readFileSync(join(siteFolder, name))).length / 1000;
    if (name.endsWith(".bin") && !name.startsWith("core-")) {
      language = Math.max(language, size);
    } else {
      english += size;
    }
  }
  judge("first visit, gzipped", english, "most", 500, " kB");
  judge("the same in the largest language", english + language, "most", 500, " kB");
}

/** The median of three first visits, to Home and by a link to a game. */
async function audit(): Promise<void> {
  for (const link of ["#/", "#/fermi"]) {
    const scores = { performance: [] as number[], accessibility: [] as number[] };
    for (let run = 0; run < 3; ++run) {
      const port = 9257;
      const browser = await launch([`--remote-debugging-port=${port}`]);
      const result = await lighthouse(host.url + link, {
        port,
        onlyCategories: Object.keys(scores),
      });
      for (const [name, list] of Object.entries(scores)) {
        list.push(100 * (result?.lhr.categories[name]?.score ?? 0));
      }
      await browser.close();
    }
    judge(`Lighthouse performance at ${link}`, quantile(scores.performance, 0.5), "least", 95);
    judge(`Lighthouse accessibility at ${link}`, Math.min(...scores.accessibility), "least", 100);
  }
}

/** Taps a button, and gives the milliseconds from the touch ending to the frame with its result. */
async function timeTap(page: Page, session: CDPSession, name: string): Promise<number> {
  const box = await page.getByRole("button", { name, exact: true }).boundingBox();
  const timing = await page.evaluateHandle(`({ done: new Promise((resolve) => {
    addEventListener("pointerup", ({ timeStamp }) => new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        port2.postMessage(0);
      });
    }).observe(document.querySelector("#page"), { childList: true, subtree: true }), { once: true });
  }) })`);
  const touchPoints = [{ x: (box?.x ?? 0) + 20, y: (box?.y ?? 0) + 20 }];
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await page.waitForTimeout(touchMilliseconds);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  const milliseconds = await timing.evaluate((held) => (held as { done: Promise<number> }).done);
  await page.waitForTimeout(300);
  return milliseconds;
}

/** Taps some buttons in turn, a hundred times in all, with the page's processor slowed four times. */
async function timeTaps(page: Page, names: string[]): Promise<number[]> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = [];
  while (times.length < 100) {
    for (const name of names) {
      times.push(await timeTap(page, session, name));
    }
  }
  await page.close();
  return times;
}

/** The least that a page with a Worker can do, which shows how much of a tap is this machine's. */
const barePage = `<meta name="viewport" content="width=device-width">
  <button style="padding: 30px">Tap</button><p id="page"></p><script>
  const worker = new Worker(URL.createObjectURL(new Blob(["onmessage = () => postMessage(0)"])));
  worker.onmessage = () => (page.textContent = Math.random());
  document.querySelector("button").ontouchend = (event) => {
    event.preventDefault();
    worker.postMessage(0);
  };</script>`;

/** Times the bare page, and then each game. */
async function taps(): Promise<void> {
  const browser = await launch();
  const bare = await browser.newPage();
  await bare.goto(`data:text/html,${encodeURIComponent(barePage)}`);
  const least = await timeTaps(bare, ["Tap"]);
  console.log(
    `a bare page: median ${quantile(least, 0.5).toFixed(0)} ms, 95th percentile ${quantile(least, 0.95).toFixed(0)} ms`,
  );
  const games = {
    // No guess is repeated, which would open a question.
    "#/fermi?secret=987": ["1", "2", "3", "4", "5"].flatMap((first, _, digits) =>
      digits.flatMap((second) => [first, second, "6", "Guess"]),
    ),
    "#/roshambo?opponent=champion&bet=1": ["Rock", "Paper", "Paper", "Scissors"],
    "#/casino": ["Higher number", "Lower number", "Spin again", "Stop the wheel"],
  };
  for (const [link, names] of Object.entries(games)) {
    const page = await browser.newPage();
    await page.goto(host.url + link);
    if (link === "#/casino") {
      await page.getByLabel("Name").fill("Al");
      await page.getByLabel("Play money").fill("900");
      await page.getByLabel("Premium").tap();
      await page.getByText("Sit down").tap();
      // Any sooner, and it would be the second half of a double tap.
      await page.waitForTimeout(500);
      await page.getByText("Spin", { exact: true }).tap();
    }
    await page.getByRole("button", { name: names[2], exact: true }).waitFor();
    const times = await timeTaps(page, names);
    judge(
      `tap at ${link} (median ${quantile(times, 0.5).toFixed(0)} ms), 95th percentile`,
      quantile(times, 0.95),
      "most",
      50,
      " ms",
    );
  }
  await browser.close();
}

/** A file of 100,000 moves: half in one unfinished game, and half in 10,000 of which 2,500 are. */
function longHistory(): string {
  const parlor = terminal();
  parlor("roshambo", "r\n".repeat(50_000));
  parlor("fermi --seed 1", "111\n222\n333\n444\n684\n");
  parlor("fermi --seed 2", "111\n".repeat(5));
  parlor("roshambo --seed 1", `${"r\n".repeat(5)}quit\n`);
  parlor("casino --seed 1", `Al\n9\nBASIC\n${"0\n1\nyes\n".repeat(4)}0\n1\nno\n`);
  const file = join(scratch(), "games.jsonl");
  const copies =
    "if .id == 1 then . else range(2500) as $n | .started |= (fromdate - 60 * $n | todate) end";
  writeFileSync(
    file,
    execFileSync("jq", ["-c", copies], { input: parlor("history export"), maxBuffer: 1e9 }),
  );
  return file;
}

/** Gives the milliseconds from following a link to its first scene. */
async function timeStart(page: Page): Promise<number> {
  await page.addInitScript(`window.started = new Promise((resolve) => new MutationObserver(() => {
    if (document.querySelector("#page main")) resolve(performance.now());
  }).observe(document, { subtree: true, childList: true }))`);
  await page.goto(`${host.url}#/fermi`);
  const milliseconds = await page.evaluate<number>("window.started");
  await page.close();
  return milliseconds;
}

/** Times a first visit on the network and the processor that Lighthouse simulates, whose score sees only the splash. */
async function slowVisit(): Promise<void> {
  const times = [];
  while (times.length < 5) {
    const browser = await launch();
    const page = await browser.newPage();
    const session = await browser.newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 150,
      downloadThroughput: 200_000,
      uploadThroughput: 90_000,
    });
    times.push(await timeStart(page));
    await browser.close();
  }
  console.log(`playable at 1.6 Mbit/s after ${(quantile(times, 0.5) / 1000).toFixed(1)} s`);
}

/** A browser that has imported a file of some number of games. */
async function launchWith(file: string, games: number): Promise<BrowserContext> {
  const browser = await launch();
  const page = await browser.newPage();
  await page.goto(`${host.url}#/stats`);
  const began = performance.now();
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByText(`Added ${games} game`).waitFor({ timeout: 120_000 });
  console.log(`${games} imported in ${((performance.now() - began) / 1000).toFixed(1)} s`);
  await page.close();
  return browser;
}

/** A file of one unfinished game, which shows how much of a start goes on offering to continue. */
function shortHistory(): string {
  const parlor = terminal();
  parlor("fermi --seed 2", "111\n");
  const file = join(scratch(), "games.jsonl");
  writeFileSync(file, parlor("history export"));
  return file;
}

/** Starts browsers with a long history, a short one and none, in turns. */
async function start(): Promise<void> {
  const browsers = [
    await launchWith(longHistory(), 10_001),
    await launchWith(shortHistory(), 1),
    await launch(),
  ];
  const runs = browsers.map((browser) => ({ browser, times: [] as number[] }));
  for (let run = 0; run < 41; ++run) {
    for (const { browser, times } of runs) {
      times.push(await timeStart(await browser.newPage()));
    }
  }
  const [many = NaN, one = NaN, none = NaN] = runs.map(({ times }) => quantile(times, 0.5));
  console.log(`start with one unfinished game: ${one.toFixed(0)} ms`);
  // To one decimal place, since two runs of the same visit differ by more than 1%.
  judge(
    `start (${many.toFixed(0)} and ${none.toFixed(0)} ms)`,
    Math.round((10 * many) / none) / 10,
    "most",
    1,
    "× that with no history",
  );
  await Promise.all(browsers.map((browser) => browser.close()));
}

/** Times the making of hard locks, from the touch to its frame. */
async function locks(): Promise<void> {
  const browser = await launch();
  const page = await browser.newPage();
  const session = await browser.newCDPSession(page);
  for (const rules of ["bagels", "mastermind", "bulls-and-cows"]) {
    await page.goto(`${host.url}#/lock?level=hard&seed=1&rules=${rules}`);
    const times = [];
    while (times.length < 21) {
      times.push(await timeTap(page, session, "New lock"));
    }
    judge(`a hard lock of ${rules}, median`, quantile(times, 0.5), "most", 300, " ms");
  }
  await browser.close();
}

/** Gives the seconds from doing something until some text is shown. */
async function timeUntil(page: Page, act: () => Promise<void>, text: string): Promise<number> {
  const start = performance.now();
  await act();
  await page.getByText(text).first().waitFor({ state: "attached" });
  return (performance.now() - start) / 1000;
}

/** Times a hint and the review in each of the hardest games, on a page that has just loaded. */
async function coach(): Promise<void> {
  const [hints, reviews] = [[] as number[], [] as number[]];
  const games = readFileSync(join(import.meta.dirname, "hard_games.tsv"), "utf8");
  for (const line of games.trim().split("\n").slice(1)) {
    const [secret, limit, guesses = ""] = line.split("\t");
    const browser = await launch();
    const page = await browser.newPage();
    await page.goto(
      `${host.url}#/fermi?rules=bulls-and-cows&secret=${secret}&max-guesses=${limit}`,
    );
    const hint = page.getByRole("button", { name: "Hint", exact: true });
    await hint.waitFor();
    for (const [index, guess] of guesses.split(" ").entries()) {
      await timeUntil(page, () => page.keyboard.type(`${guess}\n`), `Guess ${index + 1}:`);
    }
    hints.push(await timeUntil(page, () => hint.click(), "The best guess is"));
    const win = () => page.keyboard.type(`${secret}\n`);
    for (let digit = 0; digit < 4; ++digit) {
      await page.keyboard.press("Backspace");
    }
    reviews.push(await timeUntil(page, win, "Secrets left: 5040"));
    await browser.close();
  }
  judge("the slowest proven hint", Math.max(...hints), "most", 3, " s");
  judge("the slowest review", Math.max(...reviews), "most", 3, " s");
}

const measures = { firstVisit, audit, slowVisit, taps, start, locks, coach };
for (const [name, measure] of Object.entries(measures)) {
  if (process.argv.length <= 2 || process.argv.includes(name)) {
    await measure();
  }
}
