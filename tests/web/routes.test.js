// Coming back to a game: by Back, by its address, by a reload, and from another tab.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gamesIn, phone, Player, play, playOnAMonday } from "./player.js";

const hashOf = (player) => new URL(player.page.url()).hash;

test("Back and Forward return to the game that was on show, which the address names", async () => {
  const player = await playOnAMonday("#/");
  await player.press("Fermi");
  await player.guess("111");
  const ordinary = hashOf(player);
  await player.press("Home", "Today's puzzle");
  await player.guess("222");
  assert.match(hashOf(player), /^#\/fermi\?daily=\d{4}-\d\d-\d\d$/);
  await player.page.goBack();
  await player.sees("Three guessing games");
  await player.page.goBack();
  await player.sees("Guess 1: 1 1 1");
  assert.equal(hashOf(player), ordinary);
  await player.page.evaluate(() => history.go(2));
  await player.sees("Guess 1: 2 2 2");

  await player.page.evaluate(() => history.go(-2));
  await player.sees("Guess 1: 1 1 1");
  await player.press("Daily");
  await player.sees("Guess 1: 2 2 2");
  await player.page.goBack();
  await player.sees("Guess 1: 1 1 1");

  const copied = await Player.in(player.page.context(), ordinary);
  await copied.sees("Guess 1: 1 1 1");
});

test("a link's seed sets up one lock, and the address follows the next", async () => {
  const player = await play("#/lock?seed=3&utm_source=mail&fbclid=x");
  await player.sees("Easy lock");
  assert.equal(hashOf(player), "#/lock?seed=3&level=easy");
  await player.press("New lock");
  assert.notEqual(hashOf(player), "#/lock?seed=3&level=easy");
  await player.press("What if");
  const [{ assisted, settings }] = gamesIn(await player.export());
  assert.equal(assisted, false);
  assert.equal(settings.seed_chosen, false);
});

test("a money game is reached again after a rung", async () => {
  const player = await play("#/roshambo?bet=2", phone);
  await player.throws("r");
  await player.press("Ladder", "Rung 1: mule");
  await player.throws("p");
  await player.press("Home");
  await player.reload();
  await player.press("Continue RoShamBo");
  await player.sees("Stake: $2.00");
  await player.press("Home", "Unfinished", "The ladder: mule");
  await player.sees("Throws: 1 of 40");
});

test("the opponent, the stake, the seat and the hint outlast a reload", async () => {
  const player = await play("#/roshambo");
  await player.press("No", "Opponent: random…");
  await player.control("owl", "radio").check();
  await player.press("OK", "Yes");
  await player.fill("Amount to bet", "2.50");
  await player.press("OK");
  await player.reload();
  await player.sees("Stake: $2.50");
  await player.control("Opponent: owl…").waitFor();

  await player.visit("#/casino");
  await player.sit("Zoë", "17");
  await player.reload();
  await player.sees("Zoë");
  await player.sees("$17.00");

  await player.visit("#/fermi");
  await player.press("Hint");
  await player.sees("The best guess is");
  await player.reload();
  await player.sees("The best guess is");
});

test("of two tabs at a fresh daily, the second is told and continues the same game", async () => {
  const first = await play("#/fermi?daily");
  const second = await Player.in(first.page.context(), "#/fermi?daily");
  await first.guess("111");
  await second.page.keyboard.type("222\n");
  await second.sees("has gone on in another window");
  await second.press("Continue");
  await second.sees("Guess 1: 1 1 1");
  await second.guess("333");

  await first.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await first.sees("Guess 2: 3 3 3");
  const [{ settings }, ...others] = gamesIn(await second.export());
  assert.deepEqual(others, []);
  await first.guess(settings.secret);
  await first.sees(/^You win!$/);
  await second.page.evaluate(() => dispatchEvent(new Event("focus")));
  await second.sees("Streak: 1 day");
});
