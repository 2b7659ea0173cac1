// Locks in the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { phone, play } from "./player.js";
import { terminal } from "../../bench/site.ts";

const clues = (player) => player.page.locator(".lock-clues .unseen").allTextContents();

test("a link gives the terminal's lock and steps, which outlast a reload", async () => {
  const lock = JSON.parse(terminal()("fermi lock --seed 7 --level hard --json"));
  const player = await play("#/lock?seed=7&level=hard", phone);
  await player.press("Hint", "Hint");
  await player.reload();
  await player.sees(`Step 2. ${lock.steps[1].text}`);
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
  await player.press("Options…");
  await player.control("Worksheet", "radio").check();
  await player.press("OK");
  await player.fill("How many locks", "7");
  const download = player.page.waitForEvent("download");
  await player.press("OK");
  assert.match(readFileSync(await (await download).path(), "utf8"), /Lock 7: \d{3}</);
  await player.visit("#/lock?rules=fermi&level=hard");
  await player.sees("every lock is easy");
});
