// What brings a player back: dailies, challenges, marks and options.
import assert from "node:assert/strict";
import { test } from "node:test";
import { terminal } from "../../bench/site.ts";
import { gamesIn, phone, Player, play, playOnAMonday, profile } from "./player.js";

test("a daily is played from Home, and shows its board and its skill when it is come back to", async () => {
  const player = await playOnAMonday("#/", phone);
  await player.press("Today's puzzle");
  await player.guess("111");
  const [{ settings }] = gamesIn(await player.export());
  await player.page.goBack();
  await player.sees("Guess 2");
  await player.guess(settings.secret);
  await player.sees("could have been better");

  const later = await Player.in(player.page.context(), "#/");
  await later.sees("Solved in 2 guesses");
  await later.sees("Streak: 1 day");
  await later.sees(/New ones come in \d/);
  await later.press("Today's puzzle", "Share");
  await later.sees("🟩🟩🟩");
  await later.press("Close");
  assert.equal((await later.rows()).length, 2);
  const games = gamesIn(await later.export());
  assert.equal(games.length, 1);
  assert.ok(games[0].skill < 100);
});

test("the terminal's challenge counts once by link, and one that was made here never does", async () => {
  const code = terminal()("fermi challenge --rules bagels --secret 042").slice(0, 10);
  const player = await play(`#/fermi?challenge=${code.toLowerCase()}`);
  await player.guess("042");
  await player.sees(/^You win!$/);
  const again = await Player.in(player.page.context(), `#/fermi?challenge=${code}`);
  await again.sees("Guess 1 · Challenge");
  await again.guess("042");
  await again.sees("You win! (assisted)");

  const maker = await Player.in(player.page.context(), "#/fermi");
  await maker.press("Menu", "Challenge…");
  await maker.fill("A secret for your friend", "257");
  await maker.press("OK");
  const [link] = /#\/fermi\?challenge=\w+/.exec(
    await maker.page.locator("dialog .card").textContent(),
  );
  const own = await Player.in(player.page.context(), link);
  await own.guess("257");
  await own.sees("You win! (assisted)");
  await own.visit(`#/fermi?challenge=${code.slice(0, 9)}${code[9] === "B" ? "C" : "B"}`);
  await own.sees("is mistyped");
});

test("pencil marks outlast a reload, and options a new tab", async () => {
  const player = await play("#/fermi", phone);
  await player.press("Options…");
  await player.control("Mastermind", "radio").check();
  await player.press("OK", "Place 3: blank", "4", "Notes", "Place 1: blank", "2", "5");
  await player.sees("Your guess: blank blank 4");
  await player.reload();
  await player.control("Place 1: blank, marked 2 5").waitFor();
  const other = await Player.in(player.page.context(), "#/fermi");
  assert.equal(await other.page.title(), "Mastermind – Parlor");
});

test("four guesses and the row stay in sight on a small phone", async () => {
  for (const link of ["#/fermi?secret=257", "#/fermi?secret=257&rules=bagels"]) {
    const player = await play(link, phone);
    await player.guess("111", "333", "444", "666");
    assert.ok(
      (await player.page
        .locator(".rows")
        .evaluate((rows) => rows.scrollHeight - rows.clientHeight)) <= 1,
      link,
    );
  }
});

test("six guesses stay in sight beside a nudge, which lights its row", async () => {
  const player = await play("#/fermi?rules=mastermind&secret=6636", phone);
  await player.guess("1122", "1344", "4523", "4426", "5566", "1111");
  await player.press("Nudge");
  await player.page.locator(".cited").first().waitFor();
  const rows = player.page.locator(".rows");
  assert.ok((await rows.evaluate((all) => all.scrollHeight - all.clientHeight)) <= 1);
});

test("one tap too many leaves a rung's result where it is", async () => {
  const player = await play("#/roshambo?ladder=1", phone);
  const boxes = await Promise.all(
    ["Rock", "Scissors"].map((name) => player.control(name).boundingBox()),
  );
  await player.page.keyboard.type("rps".repeat(13) + "r\n ");
  await player.sees("Lead after 40 throws");
  for (const { x, y, width, height } of boxes) {
    for (const down of [2, height / 2, height - 2]) {
      await player.page.touchscreen.tap(x + width / 2, y + down);
    }
  }
  await player.page.waitForTimeout(300);
  assert.equal(await player.page.locator(".revealed").count(), 1);
});

test("a first move needs no engines, and a hint waits until they come", async () => {
  const context = await profile();
  await context.route("**/engines-*.bin", (route) => route.abort());
  const player = await Player.in(context, "#/fermi?secret=257");
  await player.guess("279");
  await player.press("Hint");
  await player.sees("could not be loaded");
  await context.unrouteAll();
  await player.sees("The best guess is 134");
});

test("a rung and a challenge outlast a reload, and Home shows the progress", async () => {
  const player = await play("#/");
  await player.press("The ladder", "Rung 2: hamster");
  await player.reload();
  await player.sees("Rung 2");
  await player.page.keyboard.type("rps");
  await player.sees("Throws: 3 of 40");
  await player.reload();
  await player.sees("Throws: 3 of 40");
  await player.visit("#/casino?challenge");
  await player.press("Max", "Spin");
  await player.sees("Mastered.");
  await player.reload();
  await player.press("Home");
  await player.reload();
  await player.sees("Casino: 1/9");
});
