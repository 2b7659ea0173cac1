// How much the page downloads, and how soon it starts.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import lighthouse from "lighthouse";
import type { BrowserContext, Page } from "playwright-core";
import { scratch, siteFolder, terminal } from "../site";
import { host, judge, launch, quantile } from "./measure";

/** All that a first move needs, with the largest language. The engines and the offline copy follow it. */
export function firstVisit(): void {
  let [english, language] = [0, 0];
  for (const name of readdirSync(siteFolder).filter(
    (each) => !/\.(png|txt)$|^(engines|lab)-|^service_worker/.test(each),
  )) {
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
export async function audit(): Promise<void> {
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
async function timeStart(page: Page, link = "#/fermi"): Promise<number> {
  await page.addInitScript(`window.started = new Promise((resolve) => new MutationObserver(() => {
    if (document.querySelector("#page main")) resolve(performance.now());
  }).observe(document, { subtree: true, childList: true }))`);
  await page.goto(host.url + link);
  const milliseconds = await page.evaluate<number>("window.started");
  await page.close();
  return milliseconds;
}

/**
 * Times a first visit on the network and the processor that Lighthouse simulates, whose score sees
 * only the splash. PARLOR_EARLIER_SITE may name the built site of another release, to take turns with.
 */
export async function slowVisit(): Promise<void> {
  const folders = [siteFolder, process.env.PARLOR_EARLIER_SITE ?? []].flat();
  const runs = folders.map((folder) => ({ folder, times: [] as number[] }));
  for (const { folder, times } of Array.from({ length: 7 }, () => runs).flat()) {
    host.folder = folder;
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
  host.folder = siteFolder;
  const [now = NaN, earlier] = runs.map(({ times }) => quantile(times, 0.5) / 1000);
  console.log(`playable at 1.6 Mbit/s after ${now.toFixed(2)} s`);
  if (earlier) {
    judge(`against the earlier site's ${earlier.toFixed(2)} s`, now / earlier, "most", 1, "×");
  }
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

/** Gives the milliseconds that a key waits if it is pressed as soon as the first scene is drawn. */
async function timeFirstKey(page: Page): Promise<number> {
  await page.goto(`${host.url}#/fermi`);
  await page.locator("#page main").waitFor();
  const began = performance.now();
  await page.keyboard.press("1");
  await page.evaluate(`new Promise((resolve) => setInterval(() =>
    document.body.textContent.includes("Your guess: 1") && resolve(), 5))`);
  const milliseconds = performance.now() - began;
  await page.close();
  return milliseconds;
}

/** Starts browsers with a long history, a short one and none, in turns. */
export async function start(): Promise<void> {
  const browsers = [
    await launchWith(longHistory(), 10_001),
    await launchWith(shortHistory(), 1),
    await launch(),
  ];
  for (const link of ["#/fermi", "#/fermi?daily"]) {
    const runs = browsers.map((browser) => ({ browser, times: [] as number[] }));
    for (let run = 0; run < 41; ++run) {
      for (const { browser, times } of runs) {
        times.push(await timeStart(await browser.newPage(), link));
      }
    }
    const [many = NaN, one = NaN, none = NaN] = runs.map(({ times }) => quantile(times, 0.5));
    console.log(`start with one unfinished game: ${one.toFixed(0)} ms`);
    judge(
      `start at ${link} (${many.toFixed(0)} and ${none.toFixed(0)} ms)`,
      many / none,
      "most",
      1.15,
      "× that with no history",
    );
  }
  for (const [index, browser] of browsers.entries()) {
    const waits = [];
    while (waits.length < 5) {
      waits.push(await timeFirstKey(await browser.newPage()));
    }
    const history = ["a long", "a short", "no"][index] ?? "";
    console.log(`the first key, with ${history} history: ${quantile(waits, 0.5).toFixed(0)} ms`);
  }
  await Promise.all(browsers.map((browser) => browser.close()));
}
