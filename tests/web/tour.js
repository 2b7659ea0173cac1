// A way through every screen and dialog, in the states that are hardest to fit.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, terminal } from "../../bench/site.ts";

export const released = readFileSync(join(root, "tests/history/version-1.jsonl"), "utf8");

/** Plays on, and calls `look` with a name at each stop. */
export async function tour(player, look) {
  const stop = async (name, text) => {
    await player.sees(text);
    await player.page.evaluate(() => document.getAnimations().forEach((each) => each.finish()));
    await look(name);
  };
  // A Thursday, whose puzzle is Mastermind.
  await player.page.clock.setFixedTime(new Date(2027, 0, 7, 9));
  await player.visit("#/");
  await stop("home", "Three guessing games");
  await player.press("Menu");
  await stop("menu", "Appearance");
  await player.press("Language");
  await stop("languages", "Deutsch");
  await player.press("Close", "Menu", "About Parlor");
  await stop("about", "MIT licence");
  await player.press("Close");

  await player.visit("#/fermi?secret=257");
  await stop("fermi-new", "Guess 1");
  await player.guess("134", "279");
  await player.press("2");
  await stop("fermi", "Guess 3");
  await player.press("Notes", "3", "8", "8", "Place 2: blank", "5", "6", "8");
  await stop("fermi-notes", "could be in place 2");
  await player.press("Nudge");
  await player.page.locator(".words .hint").waitFor();
  await stop("fermi-nudge", "Nudge");
  await player.press("Hint");
  await stop("fermi-hint", "The best guess is");
  await player.press("5", "7", "Guess");
  await stop("review", "Skill");
  await player.press("Challenge…");
  await stop("challenge", "A secret for your friend");
  await player.press("Cancel", "Share");
  await stop("share", "🟩🟩🟩");
  await player.press("Close", "Options…");
  await player.fill("Length", "9");
  await player.press("OK");
  await stop("fermi-options", "not 9");
  await player.press("Cancel", "Menu", "How to play");
  await stop("help", "Type the digits");
  await player.press("Close");
  await player.visit("#/fermi?rules=bulls-and-cows&length=5&secret=01234&max-guesses=9");
  await player.sees("Guess 1 of 9");
  await player.guess("56789", "10324", "02468");
  await player.press("1", "1", "Guess");
  await stop("fermi-counted", "Guess 4 of 9");
  await player.visit("#/fermi?length=5&secret=97531");
  await player.sees("Guess 1");
  await player.guess("12345", "97135", "23456", "34567", "45678", "56789", "91234", "97513");
  await stop("fermi-long", "Guess 9");

  await player.visit("#/fermi?rules=super-mastermind&secret=63831&max-guesses=12");
  await player.sees("Guess 1 of 12");
  await player.guess("11223", "45678", "87654", "12345");
  await player.press("6", "3");
  await stop("super-mastermind", "Guess 5 of 12");
  await player.press("8", "3", "1", "Guess");
  await stop("super-review", "Try again from here");
  await player.page.locator(".review .card > .button").last().click();
  await stop("retry", "Find a better guess");
  await player.press("8", "8", "8", "8", "8", "Guess");
  await stop("retry-missed", "is worse");
  await player.press("Show me");
  await stop("retry-shown", "secrets remain");

  await player.visit("#/fermi?rules=mastermind&secret=1433");
  await player.guess("1122", "3344");
  await player.press("Hint");
  await stop("mastermind", "The best guess is");

  await player.press("The computer guesses");
  await player.sees("I guess");
  await player.page.keyboard.type("pnn\n");
  await stop("assist", "secrets remain");
  await player.fill("Guess", "123");
  await player.control("Clue 1 (Nano)").click();
  await player.press("Clue 1 (Pico)", "Give the clues");
  await stop("assist-disagree", "Those clues disagree");

  await player.visit("#/lock?seed=3&level=hard&rules=bulls-and-cows");
  await stop("lock-new", "Hard lock");
  await player.press("What if", "Hint", "Hint");
  await player.page.locator(".is-lit:visible").first().waitFor();
  await stop("lock-step", "Keep");
  await player.press("Drop", "Options…");
  await stop("lock-options", "Climb");
  await player.press("Cancel", "Worksheet…");
  await stop("lock-sheet", "How many locks");
  await player.press("Cancel", "Solve…", "OK");
  await stop("lock-solve", "There is no clue here");
  await player.press("Cancel", "Give up", "Yes");
  await stop("lock-over", "You gave up");

  await player.visit("#/lock?seed=1&climb=10");
  await stop("lock-five", "Grade 10");
  await player.visit("#/lock?daily=2024-02-25");
  await stop("lock-past", "does not count");
  await player.visit("#/fermi?daily=2024-02-29");
  await stop("fermi-past", "does not count");
  await player.visit("#/fermi?daily&rules=bagels");
  await stop("today-example", "You are told how many");
  await player.press("Home", "Today's puzzle");
  await stop("today-new", "The coach averages");
  await player.guess("1122", "1344", "4523", "4426", "5566", "1111", "2222");
  await player.press("Nudge");
  await player.page.locator(".cited").first().waitFor();
  await stop("today-nudge", "Nudge");
  await player.press("Give up", "Yes");
  await stop("today-lost", "Skill");
  await player.press("Today's lock");
  const { secret } = JSON.parse(terminal()("fermi lock --daily 2027-01-07 --json"));
  await player.page.keyboard.type(`${secret}\n`);
  await stop("today-ending", "Your first star!");
  await player.press("Home", "Calendar");
  await stop("calendar", "solved this month");

  await player.visit("#/roshambo?seed=8&first-to=9");
  await stop("bet", "Care for a bet?");
  await player.press("Yes");
  await player.fill("Amount to bet", "2.50");
  await stop("stake", "Name your stake");
  await player.press("OK");
  await stop("roshambo-new", "Stake: $2.50");
  await player.visit("#/roshambo?seed=8&opponent=habit&first-to=9&bet=2.50");
  await player.sees("Opponent: habit…");
  await player.throws("rpsrrpsrp");
  await stop("roshambo", "Wins:");
  await player.press("Your tells");
  await stop("tells", "too strong to be luck");
  await player.press("Close", "Opponent: habit…");
  await stop("roshambo-options", "Wins that take the game");
  await player.fill("Wins that take", "1");
  await player.press("OK");
  await player.sees("First to 1");
  // How a game ends must not be left to chance: one habit in a hundred ties all of these throws.
  await player.visit("#/roshambo?seed=8&opponent=habit&first-to=1&bet=1");
  await player.sees("Stake: $1.00");
  await player.page.keyboard.type("rpsrpsrps");
  await stop("roshambo-over", "the game");

  await player.visit("#/ladder");
  await stop("ladder", "0 of 8 cleared");
  await player.press("Rung 7: chameleon");
  await stop("rung-new", "Pull 12 ahead");
  await player.visit("#/roshambo?ladder=7&seed=8");
  await player.page.keyboard.type("r".repeat(40));
  await stop("rung-clue", "Not this time.");
  await player.visit("#/roshambo?ladder=owl&seed=1");
  await player.sees("Rung 5");
  await player.page.keyboard.type("r".repeat(25));
  await player.sees("Throws: 25 of 40");
  await stop("rung-hopeless", "out of reach now");
  await player.visit("#/roshambo?ladder=mule&seed=1");
  await player.sees("Rung 1");
  await player.page.keyboard.type("r".repeat(30));
  await player.sees("Throws: 30 of 40");
  await stop("rung-claim", "Claiming early earns more stars.");
  await player.press("Claim the rung");
  await stop("rung-cleared", "How I thought");
  await player.visit("#/roshambo?ladder=owl");
  await player.sees("Rung 5");
  await player.page.keyboard.type("rrsss");
  await stop("rung", "Throws: 5 of 40");
  await player.visit("#/roshambo?seed=8&opponent=chameleon&first-to=1&bet=1");
  await player.sees("First to 1");
  await player.page.keyboard.type("rpsrrpsssprpsrrpsssp");
  await stop("revealed", "How I thought");

  await player.visit("#/challenges");
  await stop("challenges", "0 of 9 mastered");
  await player.press("The martingale's wall");
  await stop("challenge-new", "Goal: $64");
  for (const number of [1, 2, 3, 4, 5, 7, 8, 9]) {
    await player.visit(`#/casino?challenge=${number}`);
    await player.page.waitForURL(/challenge=[a-z]/);
    await stop(`challenge-${number}`, "Place your wager");
  }
  await player.visit("#/casino?challenge=double");
  await player.press("Max", "Spin");
  await stop("challenge-review", "kept the best chance");

  await player.visit("#/casino?seed=54&highest=11&draws=3");
  await stop("seat", "Take a seat");
  await player.sit("Bartholomew ".repeat(5), "1");
  for (const wager of ["1", "5", "2"]) {
    await player.fill("Wager", wager);
    await player.page.keyboard.press("Enter");
    await player.page.evaluate(() => document.getAnimations().forEach((each) => each.finish()));
    await player.page.waitForTimeout(50);
    await player.page.evaluate(() => document.getAnimations().forEach((each) => each.finish()));
    await player.control("Spin again").waitFor();
  }
  await stop("casino", "The winning numbers");
  if (await player.control("Chart").isVisible()) {
    await player.press("Chart");
    await stop("casino-chart", "Balance less credit");
  }
  await player.press("House rules…");
  await stop("house-rules", "Highest number");
  await player.press("Cancel", "Odds");
  await stop("odds", "The four systems");
  await player.press("Spin 1,000 players");
  await stop("odds-crowd", "The dots show");

  await player.visit("#/stats");
  await player.import(released);
  await stop("import", "Added 10 games.");
  await player.press("Close");
  await stop("stats", "Wins in a row");
  await player.press("Home");
  await player.control("Continue Casino Royale").waitFor();
  await stop("home-continue", "Continue");
  await player.press("Unfinished");
  await stop("unfinished", "unfinished games");
  await player.press("Home");
  await player.reload();
  await player.press("Fermi");
  await stop("offer", "You have an unfinished game.");
  await player.visit("#/fermi?secret=<img src=x>");
  await stop("bad-link", "That link does not work");
}
