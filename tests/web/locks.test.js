// Locks in the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { phone, play, wide } from "./player.js";
import { terminal } from "../../bench/site.ts";

const clues = (player) => player.page.locator(".lock-clues .unseen").allTextContents();

test("a link gives the terminal's lock and steps, which outlast a reload", async () => {
  const lock = JSON.parse(terminal()("fermi lock --seed 7 --level hard --json"));
  const player = await play("#/lock?seed=7&level=hard", phone);
  await player.press("Hint", "Hint");
  await player.reload();
  await player.sees(lock.steps[0].lines[0]);
  await player.page.keyboard.type(`${lock.secret}\n`);
  await player.sees("It opens!");
  await player.press("Share");
  await player.sees("#/lock?seed=7&level=hard");
});

test("a lock with no move yet is the same after a reload", async () => {
  const player = await play("#/lock");
  const before = await clues(player);
  assert.ok(before.length >= 2);
  await player.reload();
  assert.deepEqual(await clues(player), before);
});

test("a worksheet can be saved, and a level that the rules lack is a bad link", async () => {
  const player = await play("#/lock");
  await player.press("Worksheet…");
  await player.fill("How many locks", "7");
  const download = player.page.waitForEvent("download");
  await player.press("OK");
  assert.match(readFileSync(await (await download).path(), "utf8"), /Lock 7: \d{3}</);
  await player.sees("parlor-locks.html is in your downloads.");
  await player.visit("#/lock?rules=fermi&level=hard");
  await player.sees("every lock is easy");
});

/** Whether the whole screen is in view, with nothing to scroll. */
const fits = ({ page }) =>
  page.evaluate(() => {
    const { scrollHeight, clientHeight, scrollWidth, clientWidth } = document.documentElement;
    return scrollHeight <= clientHeight && scrollWidth <= clientWidth;
  });

for (const grade of [8, 9, 10]) {
  test(`hints alone open a lock of grade ${grade} on a phone, with nothing out of sight`, async () => {
    const player = await play(`#/lock?seed=5&climb=${grade}`, phone);
    const message = player.page.locator(".message p");
    while (!(await message.textContent()).includes("Try the code")) {
      await player.page.evaluate(() => document.querySelector("[data-id=hint]").click());
      await player.page.locator("#busy:not([data-waiting])").waitFor({ state: "attached" });
      assert.ok(await fits(player), await message.textContent());
    }
    await player.press("Try");
    await player.page.locator(".padlock.opened").waitFor();
    assert.ok(await fits(player));
  });
}

test("notes are made by touch or by keys, and outlast a reload", async () => {
  const player = await play("#/lock?seed=15&level=medium", phone);
  await player.page.locator(".lock-clues").getByRole("button", { name: "9" }).tap();
  await player.control("9, crossed out").waitFor();
  await player.press("2nd");
  await player.page.locator(".digit-keys").getByRole("button", { name: "0" }).tap();
  await player.press("What if");
  await player.page.keyboard.press("ArrowRight");
  await player.page.keyboard.type("44");
  await player.control("Place 3: 4").waitFor();
  await player.reload();
  await player.page.setViewportSize(wide.viewport);
  await player.press("4 in place 3, circled, in pencil", "Drop", "0 in place 2, crossed out");
  await player.control("0 in place 2, circled").waitFor();
  await player.press("Undo");
  await player.control("0 in place 2, crossed out").waitFor();
  await player.control("Place 3: blank").waitFor();
});

test("a lock that is pasted whole can be played, whatever language printed it", async () => {
  const player = await play("#/lock", phone);
  await player.press("Solve…");
  await player.fill(
    "Paste the whole lock",
    "Замок\n1.  374  одна на своём месте\n2. 810 one correct and well placed\n• 9 2 8 FPN",
  );
  await player.press("OK");
  await player.page.keyboard.type("824\n");
  await player.sees("It opens!");
});

test("Home leads to the climb, and shows the grade that a clean solve earns", async () => {
  const player = await play("#/");
  await player.press("The climb");
  await player.sees("Easy lock · Grade 1");
  const seed = /seed=(\d+)/.exec(player.page.url())[1];
  const { secret } = JSON.parse(terminal()(`fermi lock --seed ${seed} --climb 1 --json`));
  await player.page.keyboard.type(`${secret}\n`);
  await player.sees("Up to grade 2!");
  await player.visit("#/");
  await player.reload();
  await player.sees("Locks: grade 2");
  await player.press("The climb");
  await player.sees("Easy lock · Grade 2");
});
