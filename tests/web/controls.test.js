// Keys, taps, slow work, and what a player may have asked their browser for.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gamesIn, install, phone, Player, play, sideways } from "./player.js";
import { scratch } from "../../bench/site.ts";

/** Has the page note each animation that starts, and each thing that is announced. */
const watch = (player) =>
  player.page.evaluate(() => {
    Object.assign(window, { moved: 0, heard: [] });
    new MutationObserver((changes) => {
      window.moved += document.getAnimations().length;
      for (const { target, addedNodes } of changes) {
        if (target.closest?.("[aria-live], [role=alert]")) {
          window.heard.push(...[...addedNodes].map((node) => node.textContent));
        }
      }
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });

/** The number of the pocket that is drawn under the wheel's pointer. */
const underPointer = (player) =>
  player.page.locator(".pointer").evaluate((pointer) => {
    const { x, width, bottom } = pointer.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, bottom).closest(".pocket").textContent;
  });

/** Makes a move in each game, and opens a dialog. */
async function playEach(player) {
  await player.visit("#/fermi?secret=257");
  await player.guess("279", "257");
  await player.visit("#/roshambo?seed=1&bet=1");
  await player.throws("rr");
  await player.press("Your tells", "Close");
  await player.visit("#/casino?seed=54");
  await player.sit();
  await player.press("Spin");
  await player.sees("You lose $1.00.");
}

test("the browser's own keys stay the browser's, and make no move", async () => {
  const player = await play("#/roshambo?bet=1");
  const prevented = (keys) =>
    player.page.evaluate(
      (all) =>
        ["ctrlKey", "metaKey", "altKey"].flatMap((held) =>
          all.filter(
            (key) =>
              !document.activeElement.dispatchEvent(
                new KeyboardEvent("keydown", {
                  key,
                  [held]: true,
                  bubbles: true,
                  cancelable: true,
                }),
              ),
          ),
        ),
      keys,
    );
  assert.deepEqual(await prevented([..."rpsnt"]), []);
  await player.throws("R");
  await player.visit("#/fermi");
  await player.sees("Guess 1");
  assert.deepEqual(await prevented([..."1dhrg", "Enter"]), []);
  await player.guess("222");
  assert.deepEqual(
    gamesIn(await player.export()).map((game) => game.moves.length),
    [1, 1],
  );
});

test("Enter after clicking a key submits the guess, and does not press that key again", async () => {
  const player = await play("#/fermi?secret=257");
  await player.press("2", "7", "9");
  await player.page.keyboard.press("Enter");
  await player.sees("Guess 1: 2 7 9");
  await player.sees("Your guess: empty");
});

test("a second Enter does not wipe a win, but a later one plays again", async () => {
  const player = await play("#/fermi?secret=257");
  const session = await player.page.context().newCDPSession(player.page);
  const start = Date.now() / 1000;
  const enter = (seconds) =>
    session.send("Input.dispatchKeyEvent", {
      type: "keyDown",
      key: "Enter",
      text: "\r",
      windowsVirtualKeyCode: 13,
      timestamp: start + seconds,
    });
  await player.page.keyboard.type("257");
  await enter(0);
  await player.sees("You win!");
  await enter(0.2);
  await player.sees("Every guess was");
  await player.control("Play again").focus();
  await enter(1);
  await player.sees("Your guess: empty");
});

test("a double click is one wager, and a held key one throw", async () => {
  const player = await play("#/casino", { reducedMotion: "reduce" });
  await player.sit();
  await player.control("Spin").dblclick({ delay: 60 });
  await player.visit("#/roshambo?bet=1");
  await player.control("Rock").waitFor();
  for (let repeat = 0; repeat < 4; ++repeat) {
    await player.page.keyboard.down("r");
  }
  await player.control("Paper").dblclick();
  assert.deepEqual(
    gamesIn(await player.export()).map((game) => game.moves.length),
    [1, 3],
  );
});

test("a digit stops the wheel, with its winner under the pointer, and begins the next number", async () => {
  const player = await play("#/casino?seed=54&highest=20", phone);
  await player.sit();
  // Left to itself, this wheel never stops.
  await player.page.evaluate(() => {
    Element.prototype.animate = () => new Animation();
  });
  await player.press("Spin");
  await player.sees("The wheel is spinning");
  await player.page.keyboard.type("17");
  await player.sees("You lose $1.00.");
  assert.equal(await player.page.getByRole("textbox", { name: "Number" }).inputValue(), "17");
  const wheel = await player.page.locator(".wheel").getAttribute("aria-label");
  assert.equal(wheel, `The wheel stopped on ${await underPointer(player)}`);
  const hub = await player.page.locator(".hub").boundingBox();
  await player.page.touchscreen.tap(hub.x + hub.width * 0.7, hub.y + hub.height * 0.7);
  await player.press("Higher number");
  assert.equal(await player.page.getByRole("textbox", { name: "Number" }).inputValue(), "18");
  await player.reload();
  assert.equal(wheel, `The wheel stopped on ${await underPointer(player)}`);
});

test("each result in a burst of moves stays to be read, and later news replaces them", async () => {
  const player = await play("#/roshambo?seed=8&bet=1");
  await player.control("Rock").waitFor();
  await player.page.clock.install();
  await player.page.clock.pauseAt(Date.now() + 60_000);
  const results = player.page.locator("[aria-live] p", { hasText: "Ties" });
  await player.throws("rpsrp");
  await player.page.clock.runFor(2000);
  assert.equal(await results.count(), 5);
  await player.throws("r");
  await player.page.clock.runFor(2000);
  assert.equal(await results.count(), 1);
});

test("a warning hides nothing on a phone on its side", async () => {
  const player = await play("#/roshambo?no-save&bet=1", sideways);
  await player.throws("r");
  const warning = await player.page.locator(".warning").boundingBox();
  assert.ok(warning.y + warning.height <= (await player.page.locator(".screen").boundingBox()).y);
});

test("every game can be played with the keyboard alone", async () => {
  const player = await play("#/");
  const { keyboard } = player.page;
  // The focus starts on today's puzzle. The lock, three series and four rule sets come next.
  for (let tab = 0; tab < 9; ++tab) {
    await keyboard.press("Tab");
  }
  await keyboard.press("Enter");
  await player.sees("Care for a bet?");
  await keyboard.press("y");
  await player.sees("Name your stake");
  await keyboard.type("2,50\n");
  await player.sees("Stake: $2.50");
  await keyboard.press("Enter");
  await player.sees(/(Wins|Losses|Ties): 1/);
  await player.throws("ps");
  await player.visit("#/casino?highest=20");
  await player.sees("Take a seat");
  await keyboard.type("Al");
  await keyboard.press("Tab");
  await keyboard.type("9\n");
  await player.sees("Place your wager");
  await keyboard.type("17\n");
  await player.sees("$1.00 on 17");
  await player.visit("#/assist");
  await player.sees("I guess");
  await keyboard.type("fff\n");
  await player.sees("The secret is");
});

test("quick taps all count, do not zoom, and open no keyboard", async () => {
  const player = await play("#/fermi?rules=mastermind", phone);
  const box = await player.control("2").boundingBox();
  for (let tap = 0; tap < 4; ++tap) {
    await player.page.touchscreen.tap(box.x + 9, box.y + 9);
  }
  await player.sees("Your guess: 2 2 2 2");
  const zooming = await player.page
    .locator("body *")
    .evaluateAll(
      (all) => all.filter((each) => getComputedStyle(each).touchAction === "auto").length,
    );
  assert.equal(zooming, 0);
  assert.equal(await player.page.locator("input, textarea, [contenteditable]").count(), 0);
  await player.visit("#/odds");
  await player.sees("The four systems");
  assert.equal(await player.page.locator("input:focus").count(), 0);
});

test("slow work holds no tap up, and leaving its screen ends it", async () => {
  const player = await play();
  const workers = [];
  player.page.on("worker", (worker) => workers.push(worker));
  await player.visit("#/odds?bankroll=999&spins=1000000&highest=99&payout=98");
  while (workers.length < 2) {
    await player.page.waitForEvent("worker");
  }
  const ended = workers[1].waitForEvent("close");
  await player.sees("Working it out");
  await player.press("Home");
  await ended;
  await player.press("Fermi", "Hint");
  await player.sees("The best guess is");
});

test("play goes on in a page that the browser has translated", async () => {
  const player = await play("#/roshambo?seed=1&bet=1");
  // As Chromium does it: each text node is replaced by an element with the translation.
  const translate = () =>
    player.page.evaluate(() => {
      for (const element of document.querySelectorAll("#page *:not(font, svg *)")) {
        for (const node of [...element.childNodes].filter(
          (each) => each instanceof Text && element.translate,
        )) {
          node.replaceWith(
            Object.assign(document.createElement("font"), { textContent: node.data }),
          );
        }
      }
    });
  const plain = await play("#/roshambo?seed=1&bet=1");
  for (const step of [
    (each) => each.throws("r"),
    (each) => each.throws("p"),
    (each) => each.visit("#/fermi?secret=257").then(() => each.sees("Guess 1")),
    (each) => each.guess("279"),
    (each) => each.guess("257").then(() => each.sees("Skill")),
  ]) {
    await translate();
    await Promise.all([step(player), step(plain)]);
    assert.equal(
      await player.page.locator("main").textContent(),
      await plain.page.locator("main").textContent(),
    );
  }
  assert.equal(
    await player.page
      .locator(".tile .word")
      .first()
      .evaluate((word) => word.translate),
    false,
  );
});

test("clues can be told apart in forced colours and in forced dark", async () => {
  const darkened = await install(scratch(), ["--blink-settings=forceDarkModeEnabled=true"]);
  for (const player of [
    await play("#/fermi?secret=257", { forcedColors: "active" }),
    await Player.in(darkened, "#/fermi?secret=257"),
  ]) {
    await player.guess("279");
    const pictures = new Set();
    for (const tile of await player.page.locator("li .tile").all()) {
      pictures.add(
        (await tile.locator(".shape").screenshot({ animations: "disabled" })).toString("base64"),
      );
    }
    assert.equal(pictures.size, 3);
    assert.deepEqual(await player.page.locator("li .word").allInnerTexts(), [
      "Fermi",
      "Pico",
      "Nano",
    ]);
  }
});

test("nothing moves with reduced motion, or with animations off", async () => {
  const moved = async (player) => {
    await watch(player);
    await playEach(player);
    return player.page.evaluate(() => window.moved);
  };
  assert.equal(await moved(await play("#/", { reducedMotion: "reduce" })), 0);
  const player = await play("#/");
  assert.ok((await moved(player)) > 0);
  await player.press("Menu");
  await player.control("Off", "radio").check();
  await player.page.goto("about:blank");
  assert.equal(await moved(await player.visit("#/")), 0);
});

test("the choice of light or dark overrides the system's, and is kept", async () => {
  const player = await play("#/", { colorScheme: "dark" });
  const ground = () => player.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(await ground(), "rgb(25, 20, 32)");
  await player.press("Menu");
  await player.control("Light", "radio").check();
  await player.reload();
  assert.equal(await ground(), "rgb(245, 238, 225)");
});

test("every result is announced once", async () => {
  const player = await play("#/");
  await watch(player);
  await playEach(player);
  // Timers fire in order, so this one comes after any news that is still due.
  const heard = await player.page.evaluate(
    () => new Promise((resolve) => setTimeout(() => resolve(window.heard), 500)),
  );
  const times = (result) => heard.filter((news) => news.includes(result)).length;
  assert.deepEqual(
    ["2 7 9. Fermi Pico Nano", "You win!", "The computer plays", "You lose $1.00"].map(times),
    [1, 1, 2, 1],
  );
});

test("a key that types no Latin letter or digit counts by its place", async () => {
  const player = await play("#/fermi?secret=257");
  const session = await player.page.context().newCDPSession(player.page);
  const press = (code, key) =>
    session.send("Input.dispatchKeyEvent", { type: "keyDown", code, key, text: key });
  await press("Digit2", "é");
  await press("Digit5", "(");
  await press("Digit7", "٧");
  await player.page.keyboard.press("Enter");
  await player.sees("You win!");
  await player.visit("#/roshambo?seed=1");
  await player.sees("Care for a bet?");
  await press("KeyN", "т");
  await player.page.locator("dialog[open]").waitFor({ state: "detached" });
  await press("KeyR", "к");
  await player.sees("Wins: 1");
});

test("clues can be pasted, and a letter with two readings is refused", async () => {
  const player = await play("#/assist?words=Hit,Near,Miss");
  await player.sees("I guess");
  await player.page.keyboard.type("hn");
  await player.sees("could mean “Miss” or “Near”");
  await player.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "⬛🟨🟩");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await player.control("Clue 2 (Near)").waitFor();
  await player.control("Clue 3 (Hit)").waitFor();
});
