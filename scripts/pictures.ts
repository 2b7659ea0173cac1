// Plays the page at a phone's size, and saves a picture of each of three screens in a folder.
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

await shoot("guessing", "light", "#/fermi?secret=257", "134\n279\n2");
await shoot("rival", "dark", "#/roshambo?ladder=owl&seed=2", "srprsrpr");
await shoot("wheel", "light", "#/casino?challenge=double&seed=1");
await browser.close();
host.close();
