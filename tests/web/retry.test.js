// Trying a costly guess again, and the colours of Super Mastermind.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../bench/site.ts";
import { phone, play, Player } from "./player.js";

test("a costly guess is tried again over a reload, and comes back until it is got right", async () => {
  const player = await play("#/fermi?secret=257", phone);
  await player.guess("111", "257");
  await player.page.getByRole("button", { name: "Try again from here" }).first().click();
  await player.sees("you played 111 here");
  await player.reload();
  await player.sees("you played 111 here");
  await player.page.keyboard.type("112\n");
  await player.sees("112 is better, but not yet the best");

  const context = player.page.context();
  await context.clock.setFixedTime(Date.now() + 86_400_000);
  const tomorrow = await Player.in(context, "#/");
  await tomorrow.press("Try costly guesses again");
  await tomorrow.sees("you played 111 here");
  await tomorrow.page.keyboard.type("789\n");
  await tomorrow.sees("You got it!");

  await context.clock.setFixedTime(Date.now() + 2 * 86_400_000);
  const later = await Player.in(context, "#/retry");
  await later.sees("Nothing to try again today");
});

test("a finished second try shows its whole board on a phone", async () => {
  const player = await play("#/fermi?rules=super-mastermind&secret=87654", phone);
  await player.guess("12345", "11111", "87654");
  await player.page.getByRole("button", { name: "Try again from here" }).last().click();
  await player.press("Show me");
  await player.sees("The coach's guess");
  const rows = player.page.locator(".rows");
  assert.equal(await rows.evaluate((box) => box.scrollHeight - box.clientHeight), 0);
});

// How red, green and blue light is seen with normal sight and without each kind of cone, after
// Machado, Oliveira and Fernandes (2009).
const sights = [
  [1, 0, 0, 0, 1, 0, 0, 0, 1],
  [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
];

/** A matrix of three by three, given row by row, times a vector. */
function times(matrix, vector) {
  return [0, 3, 6].map((row) => vector.reduce((sum, each, at) => sum + matrix[row + at] * each, 0));
}

/** A colour such as `ff8800` as someone sees it, in Oklab, where 0.02 can just be noticed. */
function seen(colour, sight) {
  const light = colour
    .match(/../g)
    .map((pair) => ((parseInt(pair, 16) / 255 + 0.055) / 1.055) ** 2.4);
  const left = times(sight, light).map((each) => Math.min(Math.max(each, 0), 1));
  const cones = times([0.412, 0.536, 0.051, 0.212, 0.681, 0.107, 0.088, 0.282, 0.63], left);
  return times(
    [0.21, 0.794, -0.004, 1.978, -2.429, 0.451, 0.026, 0.783, -0.809],
    cones.map(Math.cbrt),
  );
}

test("the eight pegs are far apart with any kind of colour blindness, and are the window's", () => {
  const source = (file) => readFileSync(join(root, "src/parlor", file), "utf8").toLowerCase();
  const pegs = source("web/page/styles/pegs.css").match(/(?<=background: #)\w{6}/g);
  assert.deepEqual(source("desktop/fermi/tiles.cpp").match(/(?<=0x)\w{6}/g), pegs);
  for (const sight of sights) {
    const colours = pegs.slice(1, 9).map((peg) => seen(peg, sight));
    const gaps = colours.flatMap((one, at) =>
      colours
        .slice(0, at)
        .map((other) => Math.hypot(...one.map((each, axis) => each - other[axis]))),
    );
    assert.ok(Math.min(...gaps) > 0.1, `${Math.min(...gaps)} for ${sight}`);
  }
});
