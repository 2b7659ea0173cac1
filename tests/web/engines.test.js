// Each game played through in Firefox and in WebKit, from a host and from the single file.
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve, singleFile } from "../../bench/site.ts";
import { browsers, until } from "./browsers.js";

const host = await serve();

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

for (const [name, start] of Object.entries(browsers)) {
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
