// Links, the tab's history, the date, and sharing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gamesIn, host, play } from "./player.js";
import { terminal } from "../../bench/site.ts";

test("Back and Forward move between screens and lose nothing", async () => {
  const player = await play("#/fermi?secret=257");
  await player.guess("279");
  await player.page.keyboard.type("2");
  await player.press("Home", "Statistics");
  await player.sees("1 played");
  await player.page.goBack();
  await player.sees("Three guessing games");
  await player.page.goBack();
  await player.sees("Your guess: 2");
  assert.equal(player.page.url(), `${host.url}#/fermi?secret=257`);
  await player.page.goForward();
  await player.page.goForward();
  await player.sees("1 played");
  await player.visit("#/fermi?secret=123");
  await player.sees("Your guess: empty");
  await player.page.evaluate(() => history.go(-3));
  await player.sees("Guess 1: 2 7 9");
});

test("a link with a bad or unknown setting names the cause, and leads Home", async () => {
  const player = await play();
  for (const [link, cause] of [
    ["#/fermi?secret=22", "3 digits, not 2"],
    ["#/roshambo?opponent=nobody", '"opponent" cannot be "nobody"'],
    ["#/casino?colour=red", 'no setting "colour"'],
    ["#/fermi?seed=%", '"seed" cannot be "%"'],
    ["#/chess", 'no screen called "chess"'],
  ]) {
    await player.visit(link);
    await player.sees("That link does not work");
    await player.sees(cause);
    await player.press("Home");
    await player.sees("Three guessing games");
  }
});

test("a link to the odds takes the command's flags", async () => {
  const player = await play("#/odds?bankroll=$5&spins=9&system=martingale&payout=2");
  const [, broke] = terminal()(
    "casino odds --bankroll $5 --spins 9 --system martingale --payout 2",
  ).match(/Going broke: +(.*)/);
  await player.sees(broke);
});

test("a tab left open overnight offers the new day's puzzle", async () => {
  const player = await play(undefined, { timezoneId: "Pacific/Auckland" });
  await player.page.clock.install({ time: new Date("2030-01-31T23:00:00+13:00") });
  await player.visit("#/fermi?daily");
  await player.sees("Guess 1 · Thursday");
  await player.page.clock.fastForward("02:00:00");
  await player.press("Play it");
  await player.sees("Guess 1 · Friday");
  assert.equal(await player.page.locator(".banner").count(), 0);
});

test("Share uses the share sheet, else the clipboard, else text to select", async () => {
  const player = await play("#/fermi?secret=257", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await player.guess("257");
  await player.page.evaluate(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await player.press("Share");
  const text = await player.page.evaluate(() => window.shared);

  await player.page.evaluate(() => (navigator.share = undefined));
  await player.press("Share");
  await player.sees("Copied to the clipboard");
  assert.equal(await player.page.evaluate(() => navigator.clipboard.readText()), text);

  await player.page.evaluate(
    () => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))),
  );
  await player.press("Close", "Share");
  await player.sees("Select this text");
  await player.page.locator("dialog .card").click();
  assert.equal((await player.page.evaluate(() => String(getSelection()))).trim(), text);

  const friend = await play(text.match(/http\S+$/)[0]);
  await friend.guess("257");
  await friend.sees("You win");
});

test("a seed gives the same secrets, spins and throws as the terminal", async () => {
  const [player, parlor] = [await play(undefined, { reducedMotion: "reduce" }), terminal()];
  const seed = "18446744073709551615";
  for (const [rules, guess] of Object.entries({
    fermi: "123",
    bagels: "123",
    "bulls-and-cows": "1234",
    mastermind: "1234",
  })) {
    await player.visit(`#/fermi?seed=${seed}&rules=${rules}&max-guesses=1`);
    await player.sees("Guess 1 of 1");
    await player.guess(guess);
    await player.press("Home");
    parlor(`fermi --seed ${seed} --rules ${rules} --max-guesses 1`, `${guess}\n`);
  }
  const keys = Array.from(
    { length: 300 },
    (_, index) => "rps"[(index * index + (index >> 3)) % 3],
  ).join("");
  for (const opponent of ["random", "habit", "watcher", "champion"]) {
    await player.visit(`#/roshambo?opponent=${opponent}&seed=8&bet=1`);
    await player.control(`Opponent: ${opponent}…`).waitFor();
    await player.throws(keys);
    parlor(`roshambo --opponent ${opponent} --seed 8 --bet 1`, [...keys, ""].join("\n"));
  }
  await player.visit("#/casino?seed=54&highest=36&draws=3");
  await player.sit("Al", "500");
  for (let spin = 1; spin <= 20; ++spin) {
    await player.page.keyboard.press("Enter");
    await player.page.waitForFunction(
      (spins) => document.querySelector("polyline").points.length > spins,
      spin,
    );
  }
  parlor(
    "casino --seed 54 --highest 36 --draws 3",
    `Al\n500\nPREMIUM\n${"0\n1\nyes\n".repeat(20)}`,
  );
  const chance = (file) =>
    gamesIn(file).map((game) => [game.settings.secret, game.moves.map((move) => move.drawn)]);
  const played = chance(await player.export());
  assert.equal(played.length, 9);
  assert.deepEqual(played, chance(parlor("history export")));
});

test("a hint is the terminal's, whether it is proven or its work runs out", async () => {
  const player = await play("#/");
  for (const [flags, kind] of [
    ["rules=bulls-and-cows", "The best guess is"],
    ["rules=mastermind&symbols=7", "The best guess is"],
    ["rules=mastermind&symbols=9", "A good guess, not proven best, is"],
  ]) {
    const said = terminal()(`fermi --seed=1 --${flags.replace("&", " --")}`, "hint\n");
    const [advice] = said.replace(/\s+/g, " ").match(new RegExp(`${kind} \\d+: .*?this one`));
    await player.visit(`#/fermi?seed=1&${flags}`);
    await player.sees("Guess 1");
    await player.press("Hint");
    await player.sees(advice);
    await player.press("Home");
  }
});
