// What can still be counted, continued and exported when storage is damaged, full or lost.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gamesIn, host, install, Player, play } from "./player.js";
import { scratch } from "../../bench/site.ts";
import { released } from "./tour.js";

const firstVersion = readFileSync(new URL("version-1.json", import.meta.url), "utf8");
const warnings = (player) => player.page.locator(".banner.warning").allTextContents();

/** Adds some rows to the database in a version, and gives all that it then holds. */
function stored(player, rows = { games: [], moves: [] }, version = undefined) {
  return player.page.evaluate(
    async ([added, wanted]) => {
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const opening = indexedDB.open("parlor", wanted);
      opening.onupgradeneeded = () => opening.transaction.objectStore("games").deleteIndex("open");
      const database = await result(opening);
      const transaction = database.transaction(["games", "moves"], "readwrite");
      const all = {};
      for (const [name, some] of Object.entries(added)) {
        some.forEach((row) => transaction.objectStore(name).put(row));
        all[name] = await result(transaction.objectStore(name).getAll());
      }
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      database.close();
      return all;
    },
    [rows, version],
  );
}

/** Changes the members of the record in a game's row. */
const patch = (row, members) =>
  (row.record = JSON.stringify({ ...JSON.parse(row.record), ...members }));

// Each spoils game 8, which is the game of Fermi that Continue would open.
for (const [damage, spoil] of Object.entries({
  "a game that is not JSON": (game) => (game.record = "{"),
  "a game of an unknown kind": (game) => patch(game, { kind: "chess" }),
  "a game with no status": (game) => patch(game, { status: undefined }),
  "a game whose settings break the rules": (game) => patch(game, { settings: "{}" }),
  "a game whose row has wrong types": (game) =>
    Object.assign(game, { record: 7, open: "x", daily: 3, revision: "x" }),
  "a game whose id is text": (game) => (game.id = "eight"),
  "moves that are not JSON": (_, moves) => (moves.moves = "[["),
  "moves that are missing": (_, moves) => delete moves.moves,
  "moves whose number is text": (_, moves) => (moves.first = "x"),
  "a move that breaks the rules": (_, moves) => (moves.moves = moves.moves.replace("FPN", "FFN")),
})) {
  test(`counts and passes over ${damage}`, async () => {
    const rows = JSON.parse(firstVersion);
    const [game, moves] = [rows.games[7], rows.moves[7]];
    spoil(game, moves);
    const player = await play("#/");
    await stored(player, rows);
    await player.reload();
    await player.press("Continue Fermi");
    await player.sees("Guess 1: 1 1 1");
    await player.guess("123");
    await player.visit("#/roshambo?bet=1");
    await player.throws("r");
    await player.visit("#/stats");
    await player.sees("1 game cannot be read, and is left out.");
    await player.sees("6 played, 2 won");
    const games = gamesIn(await player.export());
    await player.sees("1 game could not be read");
    assert.deepEqual(
      games.map(({ id }) => id),
      [1, 2, 3, 4, 5, 6, 7, 9, 10, 11],
    );
    assert.equal(games[3].moves.length, 2);
    assert.deepEqual(await warnings(player), []);
    await player.press("Close");
    await player.import(released);
    await player.sees("Added 1 game.");
    const after = await stored(player);
    assert.deepEqual(
      after.games.find(({ id }) => id === game.id),
      game,
    );
    assert.deepEqual(
      after.moves.filter((row) => row.game === 8),
      [moves],
    );
  });
}

test("a new game does not take the id of moves whose game is gone", async () => {
  const player = await play("#/fermi?secret=257");
  await stored(player, { games: [], moves: [{ game: 1, first: 1, moves: "[]" }] });
  await player.guess("111");
  assert.deepEqual(await warnings(player), []);
  assert.equal(gamesIn(await player.export())[0].id, 2);
});

for (const [what, fail] of Object.entries({
  "a move": async (player) => (await player.visit("#/fermi?secret=257")).guess("257"),
  "an import": async (player) => {
    await player.visit("#/stats");
    const file = { name: "games.jsonl", mimeType: "text/plain", buffer: Buffer.from(released) };
    await player.page.locator("input[type=file]").setInputFiles(file);
  },
})) {
  test(`when ${what} finds storage full, just the stored games are counted and exported`, async () => {
    const folder = scratch();
    const kept = released.slice(0, released.indexOf('{"id":8'));
    const context = await install(folder);
    await (await Player.in(context, "#/stats")).import(kept);
    await context.close();
    const player = await Player.in(await install(folder));
    const session = await player.page.context().newCDPSession(player.page);
    await session.send("Storage.overrideQuotaForOrigin", {
      origin: new URL(host.url).origin,
      quotaSize: 1,
    });
    await fail(player);
    await player.sees("no room left");
    assert.equal(await player.page.locator("dialog[open]").count(), 0);
    await player.visit("#/stats");
    await player.sees("6 played, 2 won");
    await player.sees("Spins: 1.");
    assert.equal(await player.export(), kept);
    assert.ok(await player.control("Import").isDisabled());
  });
}

test("a newer version's games are counted and exported, and left as they are", async () => {
  const player = await play("#/");
  const before = await stored(player, JSON.parse(firstVersion), 2);
  for (const start of [() => player.press("Statistics"), () => player.reload()]) {
    await start();
    await player.sees("newer version");
    await player.sees("7 played, 2 won");
    assert.equal(await player.export(), released);
  }
  assert.deepEqual(await stored(player), before);
});

test("asks for a reload when the Worker can never reach storage again", async () => {
  const player = await play("#/fermi?secret=257");
  await player.guess("111");
  await player.page.workers()[0].evaluate(() => {
    self.IDBDatabase.prototype.transaction = self.IDBFactory.prototype.open = () => {
      throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
    };
  });
  await player.guess("134");
  assert.match((await warnings(player)).join(), /lost touch .* Reload the page/);
  await player.visit("#/stats");
  await player.sees("nothing to count");
  await player.reload();
  await player.visit("#/fermi?resume");
  await player.guess("279");
  assert.deepEqual(
    gamesIn(await player.export())[0].moves.map(({ action }) => action),
    ["111", "279"],
  );
});

test("a move, a game's end and an import each wait for the disk", async () => {
  const player = await play("#/fermi?secret=257");
  const [worker] = player.page.workers();
  await worker.evaluate(() => {
    const { commit } = self.IDBTransaction.prototype;
    self.commits = [];
    self.IDBTransaction.prototype.commit = function () {
      self.commits.push(this.durability);
      commit.call(this);
    };
  });
  await player.guess("111", "257");
  await player.visit("#/stats");
  await player.import(released);
  assert.deepEqual(await worker.evaluate(() => self.commits), ["strict", "strict", "strict"]);
});

const iPhone =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1";
const chromeOnMac =
  "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Safari/537.36";

test("says what Safari does with storage, where that applies", async () => {
  for (const [userAgent, standalone, cautions] of [
    [iPhone, false, ["seven days", "starts empty"]],
    [iPhone, true, ["starts empty"]],
    [chromeOnMac, false, null],
  ]) {
    const player = await play(undefined, { userAgent });
    if (standalone) {
      await player.page.addInitScript(() => {
        const real = matchMedia;
        window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);
      });
    }
    await player.visit("#/stats");
    const note = await player.page.locator(".transfer .note").textContent();
    assert.deepEqual(note.match(/seven days|starts empty/g), cautions);
  }
});
