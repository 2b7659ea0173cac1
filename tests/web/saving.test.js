// What is kept, and what happens when it cannot be.
import assert from "node:assert/strict";
import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gamesIn, host, install, Player, play, profile } from "./player.js";
import { scratch, terminal } from "../../bench/site.ts";
import { released } from "./tour.js";

/** Plays two guesses, and expects one warning that names a cause. */
async function playsUnsaved(player, cause) {
  await player.guess("134");
  await player.sees(cause);
  await player.press("Dismiss");
  await player.guess("279");
  assert.equal(await player.page.locator(".banner.warning").count(), 0);
}

test("a reload goes on with the link's own game, and undoes no loss", async () => {
  const player = await play("#/fermi?secret=257&max-guesses=2");
  await player.guess("134");
  await (await Player.in(player.page.context(), "#/fermi")).guess("111");
  await player.reload();
  assert.deepEqual(await player.rows(), ["Guess 1: 1 3 4. Nano Nano Nano"]);
  await player.guess("279");
  await player.reload();
  await player.sees("Out of guesses");

  await player.visit("#/casino?seed=54");
  await player.sit();
  await player.press("Spin");
  await player.sees("The wheel is spinning");
  await player.reload();
  await player.sees("Play money: $19.00");

  await player.visit("#/assist");
  await player.sees("I guess");
  await player.page.keyboard.type("pnn\n");
  await player.sees("secrets remain");
  const rows = await player.rows();
  await player.reload();
  assert.deepEqual(await player.rows(), rows);
});

test("a tab that is killed in a run of moves keeps every one that it showed", async () => {
  const context = await install();
  let shown = 0;
  for (const wanted of [1, 7, 30]) {
    const player = await Player.in(context, "#/roshambo?bet=1");
    const session = await context.newCDPSession(player.page);
    const crashed = player.page.waitForEvent("crash");
    shown += await player.page.evaluate(async (least) => {
      const count = () =>
        [...document.querySelectorAll(".pills li")]
          .slice(0, 3)
          .reduce((sum, each) => sum + Number(each.textContent.replace(/\D/g, "")), 0);
      setInterval(() => document.querySelector("[data-id=rock]").click(), 1);
      const deadline = Date.now() + 20_000;
      while (count() < least) {
        if (Date.now() > deadline) {
          throw new Error("the throws stopped");
        }
        await new Promise((resolve) => setTimeout(resolve));
      }
      return count();
    }, wanted);
    session.send("Page.crash").catch(() => undefined);
    await crashed;
    const games = gamesIn(await (await Player.in(context, "#/")).export());
    assert.ok(games.flatMap((game) => game.moves).length >= shown);
    assert.ok(games.every((game) => game.plays === game.moves.length));
  }
});

test("two tabs keep every move", async () => {
  const context = await profile();
  const players = [
    await Player.in(context, "#/roshambo?bet=1"),
    await Player.in(context, "#/roshambo?bet=2"),
  ];
  await Promise.all(players.map((player) => player.throws("rps".repeat(10))));
  assert.deepEqual(
    gamesIn(await players[0].export()).map((game) => game.moves.length),
    [30, 30],
  );
});

test("in one game, the first tab to move goes on and the other is told", async () => {
  const first = await play("#/fermi?secret=257");
  await first.guess("134");
  const second = await Player.in(first.page.context(), "#/fermi");
  await second.press("Continue");
  await second.sees("Guess 1: 1 3 4");
  await first.guess("279");
  await second.page.keyboard.type("111\n");
  await second.sees("This game has gone on in another");
  await second.press("Continue");
  await second.sees("Guess 2: 2 7 9");
  assert.deepEqual(
    gamesIn(await first.export()).map((game) => game.moves.map((move) => move.action)),
    [["134", "279"]],
  );
});

test("with storage blocked, play goes on after one warning", async () => {
  const folder = scratch();
  mkdirSync(join(folder, "Default"));
  writeFileSync(
    join(folder, "Default/Preferences"),
    JSON.stringify({ profile: { default_content_setting_values: { cookies: 2 } } }),
  );
  await playsUnsaved(
    await Player.in(await install(folder), "#/fermi?secret=257"),
    "does not let the page store",
  );
});

test("with storage full, play goes on after one warning, and nothing stored is touched", async () => {
  const folder = scratch();
  const context = await install(folder);
  const before = await Player.in(context, "#/stats");
  await before.import(released);
  await context.close();
  const full = await install(folder);
  const player = await Player.in(full);
  const session = await full.newCDPSession(player.page);
  await session.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(host.url).origin,
    quotaSize: 1,
  });
  await playsUnsaved(await player.visit("#/fermi?secret=257"), "no room left");
  await player.reload();
  assert.equal(await player.export(), released);
});

test("storage from a newer version is left as it is", async () => {
  const player = await play("#/fermi?secret=257");
  await player.guess("111");
  const games = (version) =>
    player.page.evaluate(
      (wanted) =>
        new Promise((resolve) => {
          indexedDB.open("parlor", wanted).onsuccess = ({ target: { result } }) => {
            result.transaction("games").objectStore("games").getAll().onsuccess = ({ target }) =>
              resolve([result.version, target.result]);
          };
        }),
      version,
    );
  const before = await games(2);
  await playsUnsaved(player, "newer version");
  await player.reload();
  await playsUnsaved(player, "newer version");
  assert.deepEqual(await games(), before);
});

test("no-save touches no storage", async () => {
  const player = await play("#/fermi?no-save&secret=257");
  await playsUnsaved(player, "A link asked for that");
  assert.deepEqual(await player.page.evaluate(() => indexedDB.databases()), []);
});

test("says so when its storage is cleared during play", async () => {
  const player = await play("#/fermi?secret=257");
  await player.guess("111");
  const session = await player.page.context().newCDPSession(player.page);
  await session.send("Storage.clearDataForOrigin", {
    origin: new URL(host.url).origin,
    storageTypes: "indexeddb",
  });
  await playsUnsaved(player, "has been cleared");
});

for (const [when, owner, method] of [
  ["as a move starts", "IDBDatabase", "transaction"],
  ["during a move", "IDBIndex", "openKeyCursor"],
]) {
  test(`keeps the move when the browser closes its connection ${when}`, async () => {
    const player = await play("#/fermi?secret=257");
    await player.guess("111");
    await player.page.workers()[0].evaluate(
      ([type, name]) => {
        const { prototype } = self[type];
        const real = prototype[name];
        prototype[name] = function (...given) {
          prototype[name] = real;
          const transaction = this.objectStore?.transaction;
          transaction?.abort();
          (transaction?.db ?? this).close();
          return real.apply(this, given);
        };
      },
      [owner, method],
    );
    await player.guess("134");
    assert.equal(await player.page.locator(".banner.warning").count(), 0);
    assert.equal(gamesIn(await player.export())[0].moves.length, 2);
  });
}

test("asks to keep its storage once there is something in it, and offers an export", async () => {
  const player = await play();
  await player.page.addInitScript(
    () => (navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1)),
  );
  await player.visit("#/fermi");
  assert.equal(await player.page.evaluate(() => window.asked), undefined);
  await player.guess("111", "222");
  assert.equal(await player.page.evaluate(() => window.asked), 1);
  assert.equal(gamesIn(await player.export()).length, 1);
});

test("games go to the terminal and back, with the same statistics", async () => {
  const player = await play("#/roshambo?bet=1&opponent=champion");
  await player.throws("rpsr");
  await player.visit("#/stats");
  await player.import(released);
  await player.sees("Added 10 games.");
  await player.press("Close");
  const [parlor, path] = [terminal(), join(scratch(), "games.jsonl")];
  writeFileSync(path, await player.export());
  assert.equal(parlor(`history import ${path}`), "Added 11 games.\n");
  parlor("roshambo --resume", "r\nr\n");
  await player.import(parlor("history export"));
  await player.sees("Added 0 games. Brought 1 game up to date. 10 games were here already.");
  await player.press("Close");
  const { fermi, roshambo } = JSON.parse(parlor("stats --json"));
  await player.sees(`${fermi.played} played, ${fermi.won} won`);
  await player.sees(
    `${roshambo.user_wins} won, ${roshambo.computer_wins} lost, ${roshambo.ties} tied`,
  );
  await player.sees("Spins: 2. Net of credit: -$6.00");
  assert.equal(await player.export(), parlor("history export"));
});

test("a bad line or a file that is too large imports nothing", async () => {
  const player = await play("#/stats");
  await player.import(released.replace('"drawn":"FPN"', '"drawn":"FFN"'));
  await player.sees("because of line 8");
  await player.press("Close");
  const path = join(scratch(), "large");
  writeFileSync(path, "");
  truncateSync(path, 5e9);
  await player.import({ path });
  await player.sees("larger than 50 MB");
  await player.press("Close");
  assert.equal(await player.export(), "");
});

test("a run of wins is warned of after a reload, and Enter alone keeps it", async () => {
  const secret = /was (\d+)/.exec(terminal()("fermi --daily --no-save", "quit\n"))[1];
  const player = await play("#/fermi?daily");
  await player.guess(secret);
  await player.press("New game");
  await player.guess("111");
  await player.reload();
  await player.press("Give up");
  await player.sees("That ends your run of 1 win.");
  await player.page.keyboard.press("Enter");
  await player.page.locator("dialog[open]").waitFor({ state: "detached" });
  await player.press("Give up", "Yes");
  await player.sees("You gave up");
});
