// How long the coach keeps a player waiting in the page.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { root } from "../site";
import { host, judge, launch } from "./measure";

/** The most that any game took: seconds for a hint and a review, and megabytes. */
interface Slowest {
  hint: number;
  review: number;
  megabytes: number;
}

/** Gives the seconds from doing something until something is shown. */
async function timeUntil(act: () => Promise<void>, shown: Locator): Promise<number> {
  const start = performance.now();
  await act();
  await shown.first().waitFor({ state: "attached" });
  return (performance.now() - start) / 1000;
}

/** The most resident memory that any process which draws pages has held. */
async function peakMegabytes(page: Page): Promise<number> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const processes = (await session?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
  const kilobytes = processes
    .filter(({ type }) => type === "renderer")
    .map(({ id }) =>
      Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]),
    );
  return kilobytes.length > 0 ? Math.max(...kilobytes) / 1000 : NaN;
}

/**
 * Times a hint after each guess, and the review, in each game of a file, on a fresh page. It can
 * time only the hints, or only the review of the game with no limit on guesses.
 */
async function slowestIn(file: string, flags: string, only?: "hint" | "review"): Promise<Slowest> {
  const most = { hint: 0, review: 0, megabytes: 0 };
  for (const line of readFileSync(join(root, "bench", file), "utf8")
    .trim()
    .split("\n")
    .slice(1)) {
    const [secret = "", limit, guesses = ""] = line.split("\t");
    const browser = await launch();
    const page = await browser.newPage();
    const limited = only === "review" ? "" : `&max-guesses=${limit}`;
    await page.goto(`${host.url}#/fermi?${flags}&secret=${secret}${limited}`);
    const hint = page.getByRole("button", { name: "Hint", exact: true });
    await hint.waitFor();
    // The words of the hint before stay in the page, among what a screen reader was told.
    const advice = page.locator(".hint", { hasText: "remain" });
    for (const [index, guess] of guesses.split(" ").entries()) {
      await timeUntil(
        () => page.keyboard.type(`${guess}\n`),
        page.getByText(`Guess ${index + 1}:`),
      );
      if (only !== "review") {
        most.hint = Math.max(most.hint, await timeUntil(() => hint.click(), advice));
      }
    }
    if (only !== "hint") {
      const win = () => page.keyboard.type(`${secret}\n`);
      most.review = Math.max(most.review, await timeUntil(win, page.getByText("Skill")));
    }
    most.megabytes = Math.max(most.megabytes, await peakMegabytes(page));
    await browser.close();
  }
  return most;
}

/** Times the hardest games at the usual sizes. */
export async function coach(): Promise<void> {
  const { hint, review } = await slowestIn("hard_games.tsv", "rules=bulls-and-cows");
  judge("the slowest proven hint", hint, "most", 3, " s");
  judge("the slowest review", review, "most", 3, " s");
}

/** Sets Super Mastermind beside those games in the site that PARLOR_RELEASE_SITE names, or in this. */
export async function superCoach(): Promise<void> {
  const now = await slowestIn("super_games.tsv", "rules=super-mastermind");
  const own = host.folder;
  host.folder = process.env.PARLOR_RELEASE_SITE ?? own;
  for (const work of ["hint", "review"] as const) {
    // Release 32a22b8 reviews no game under a limit.
    const then = await slowestIn("hard_games.tsv", "rules=bulls-and-cows", work);
    const times = `${now[work].toFixed(2)} s, against ${then[work].toFixed(2)} s`;
    judge(`the slowest ${work}, ${times}`, now[work] / then[work], "most", 1, "×");
  }
  host.folder = own;
  judge("the peak memory of the tab's process", now.megabytes, "most", 300, " MB");
}
