// How soon the page answers a tap, and makes a lock.
import type { CDPSession, Page } from "playwright-core";
import { host, judge, launch, quantile } from "./measure";

const touchMilliseconds = 60;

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
    }).observe(document.querySelector("#page"), { childList: true, attributes: true, subtree: true }), { once: true });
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
export async function taps(): Promise<void> {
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
      `tap at ${link} (median ${quantile(times, 0.5).toFixed(0)} ms, 95th percentile ${quantile(times, 0.95).toFixed(0)} ms)`,
      quantile(times, 0.95) / quantile(least, 0.95),
      "most",
      3,
      "× the bare page",
    );
  }
  await browser.close();
}

/** Follows a link to a lock, and gives the milliseconds until the frame that has its clues. */
function timeLink(page: Page, link: string): Promise<number> {
  return page.evaluate(`new Promise((resolve) => {
    const clues = () => document.querySelector(".lock-clues")?.textContent;
    const [before, start] = [clues(), performance.now()];
    const look = () => clues() === before ? requestAnimationFrame(look) : resolve(performance.now() - start);
    location.hash = ${JSON.stringify(link)};
    look();
  })`);
}

/** Times the making of locks and their hints, from the touch to its frame. */
export async function locks(): Promise<void> {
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
  for (let grade = 1; grade <= 10; ++grade) {
    await page.goto(`${host.url}#/lock?climb=${grade}&seed=1`);
    const [made, hints] = [[] as number[], [] as number[]];
    while (made.length < 15) {
      made.push(await timeLink(page, `#/lock?climb=${grade}&seed=${made.length + 2}`));
      // From no notes, the whole argument has to be found.
      hints.push(await timeTap(page, session, "Hint"));
    }
    judge(`a lock of grade ${grade}, median`, quantile(made, 0.5), "most", 400, " ms");
    judge(`its first hint, median`, quantile(hints, 0.5), "most", 400, " ms");
  }
  await browser.close();
}
