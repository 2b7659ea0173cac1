// Saves pictures of the page in a folder: three games at a phone's size, and the lab at a laptop's.
import { join } from "node:path";
import { chromium } from "playwright-core";
import { chromiumOptions, serve } from "../bench/site";

const host = await serve();
const browser = await chromium.launch(chromiumOptions);

/** Follows a link, types some keys, and saves what is then on show. */
async function shoot(
  name: string,
  colorScheme: "light" | "dark",
  link: string,
  keys = "",
): Promise<void> {
  const page = await browser.newPage({
    viewport: { width: 375, height: 667 },
    deviceScaleFactor: 1.5,
    isMobile: true,
    hasTouch: true,
    reducedMotion: "reduce",
    colorScheme,
  });
  await page.goto(host.url + link);
  await page.locator("#page main").waitFor();
  await page.keyboard.type(keys, { delay: 100 });
  await page.waitForTimeout(500);
  await page.evaluate("document.activeElement.blur()");
  await page.screenshot({ path: join(process.argv[2] ?? ".", `${name}.png`) });
}

/** Checks the starter and then a better bot, and saves the results. */
async function shootLab(): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 680 } });
  await page.goto(`${host.url}#/lab?assignment=three-minds`);
  const check = page.getByRole("button", { name: "Check" });
  await check.click();
  await page.getByText("Your score", { exact: true }).waitFor();
  await page.getByRole("textbox", { name: "Code" })
    .fill(`"""Beats what the rival most often plays after my last move."""

from collections import Counter, defaultdict

BEATER = {"R": "P", "P": "S", "S": "R"}
seen = defaultdict(Counter)


def choose(mine, theirs):
    if len(mine) < 2:
        return "R"
    seen[mine[-2]][theirs[-1]] += 1
    counts = seen[mine[-1]]
    return BEATER[max("RPS", key=lambda move: counts[move])]
`);
  await check.click();
  await page.getByText("really helped").waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(process.argv[2] ?? ".", "bench.png") });
}

await shoot("guessing", "light", "#/fermi?secret=257", "134\n279\n2");
await shoot("rival", "dark", "#/roshambo?ladder=owl&seed=2", "srprsrpr");
await shoot("wheel", "light", "#/casino?challenge=double&seed=1");
await shootLab();
await browser.close();
host.close();
