// The page in other languages. With PARLOR_PICTURES set, each stop of the tour is saved in that folder.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root, scratch, serve, singleFile } from "../../bench/site.ts";
import { inspect } from "./inspect.js";
import { Interpreter } from "./interpreter.js";
import { host, install, phone, Player, play, profile } from "./player.js";

const codes = readdirSync(join(root, "po")).flatMap((file) => /(.*)\.po$/.exec(file)?.[1] ?? []);
const languageOf = (player) => player.page.evaluate(() => document.documentElement.lang);

/** Chooses a language from the menu, and waits for the page to start in it. */
async function choose(player, name, code) {
  await player.page.locator(".tools > button").last().click();
  await player.page.locator("dialog[open] .row button").nth(1).click();
  await player.control(name).click();
  await player.page.locator(`html[lang=${code}] #page main`).waitFor();
}

for (const code of codes) {
  test(`every game is played through, and fits a phone, in ${code}`, async () => {
    const locale = code.replace("_", "-");
    const context = await profile({ ...phone, viewport: { width: 360, height: 568 }, locale });
    const player = new Interpreter(await context.newPage(), code);
    const picture = async (name) => {
      const folder = process.env.PARLOR_PICTURES;
      await (folder &&
        player.page.screenshot({ path: join(folder, `${code}-${name}.png`), fullPage: true }));
      return [];
    };
    // What a rival reveals, and a banner, may push a wordy language past the foot of so short a screen.
    const mayScroll =
      /odds|stats|import|ladder|challenges|challenge-review|unfinished|home|revealed|offer/;
    await inspect(player, { mayScroll, audit: false, more: picture });
    assert.equal(await languageOf(player), locale);
  });
}

test("a translated text is looked for with its own numbers", async () => {
  const player = new Interpreter(await (await profile()).newPage(), "de");
  assert.match("Versuch 3", player.around("Guess 3"));
  assert.doesNotMatch("Versuch 4", player.around("Guess 3"));
  assert.doesNotMatch("Versuch 31", player.around("Guess 3"));
});

test("Arabic mirrors the layout, but not a code or the keys", async () => {
  const player = await play(`${host.url}?lang=ar#/fermi?secret=257`, phone);
  const fromTheLeft = (selector) =>
    player.page.locator(selector).evaluateAll((all) =>
      all
        .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
        .map((each) => each.textContent)
        .join(""),
    );
  await player.page.keyboard.type("279\n");
  await player.page.locator(".rows li").waitFor();
  assert.equal(await fromTheLeft(".rows li .word"), "FermiPicoNano");
  assert.equal(await fromTheLeft(".keypad .key:nth-child(-n + 3) .digit"), "123");
  assert.ok((await player.page.locator("[data-id=home]").boundingBox()).x > 200);
  await player.visit(`${host.url}?lang=ar#/lock?seed=3`);
  const tiles = ".lock-clues li:first-child .glyph";
  await player.page.locator(tiles).first().waitFor();
  assert.equal(
    await fromTheLeft(tiles),
    (await player.page.locator(tiles).allTextContents()).join(""),
  );
});

test("a link overrides the choice, which overrides the browser, and a game outlasts a change", async () => {
  const player = await play("#/fermi?secret=257", { locale: "es-MX" });
  assert.equal(await languageOf(player), "es");
  await player.page.keyboard.type("279\n");
  await player.page.locator(".rows li").waitFor();
  await choose(player, "English", "en");
  await player.sees("Guess 1: 2 7 9");
  for (const [link, code] of Object.entries({
    "": "en",
    "?lang=zh-CN": "zh-CN",
    "?lang=zh": "zh-CN",
    "?lang=zh-Hans-SG": "zh-CN",
    "?lang=zh-Hant-CN": "en",
    "?lang=es_ES.UTF-8@euro": "es",
    "?lang=DE_at": "de",
    "#/lock?lang=ru&seed=1": "ru",
    "#/stats": "en",
  })) {
    assert.equal(
      await languageOf(await Player.in(player.page.context(), host.url + link)),
      code,
      link,
    );
  }
  await choose(player, "Automatic", "es");
  assert.equal(await languageOf(await play("#/", { locale: "zh-TW" })), "en");
  assert.equal(await languageOf(await play("#/", { locale: "zh-SG" })), "zh-CN");
});

test("an unknown code lists the languages", async () => {
  for (const link of ["?lang=xx", "#/fermi?lang=xx"]) {
    const player = await play(host.url + link);
    await player.sees(
      'The setting "lang" cannot be "xx". The languages are: en, ar, de, es, ru, zh_CN.',
    );
    await player.press("Home");
    await player.sees("Three guessing games");
  }
});

test("only the language in use is fetched, and it then works with no network", async () => {
  const [folder, own] = [scratch(), await serve()];
  const first = await install(folder);
  const asked = [];
  first.on("request", (request) =>
    asked.push(...(/([a-zA-Z_]+)-[\w-]{8}\.bin$/.exec(request.url())?.slice(1) ?? [])),
  );
  const visitor = await Player.in(first, `${own.url}?lang=de`);
  await visitor.page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  assert.deepEqual(new Set(asked), new Set(["core", "engines", "de"]));
  await first.close();
  own.close();
  const player = new Interpreter(await (await install(folder)).newPage(), "de");
  await player.visit(`${own.url}?lang=de#/odds`);
  await player.sees("The four systems");
  await player.press("Menu", "Language", "Español");
  await player.sees("That language could not be fetched");
  assert.equal(await languageOf(player), "de");
  const other = await Player.in(player.page.context(), `${own.url}?lang=es`);
  await other.sees("That language could not be fetched");
});

test("a spoilt or stalled download of a language is not kept, and play goes on", async () => {
  const context = await profile({ locale: "de" });
  for (const answer of [(route) => route.fulfill({ body: "<p>Sign in" }), () => undefined]) {
    await context.route("**/de-*.bin", answer);
    await (await Player.in(context, "#/")).sees("That language could not be fetched");
    await context.unrouteAll();
  }
  assert.equal(await languageOf(await Player.in(context, "#/")), "de");
});

test("the odds outlast a change, and Back follows the address", async () => {
  const player = await play(`${host.url}?lang=en#/`);
  await player.press("Odds");
  await player.fill("Bankroll", "77");
  await choose(player, "Deutsch", "de");
  assert.equal(await player.page.locator("[data-id=bankroll]").inputValue(), "$77.00");
  await player.page.evaluate(() => history.back());
  await player.sees("Three guessing games");
});

test("the single file has every language", async () => {
  const player = await play(`${pathToFileURL(singleFile)}?lang=ru`);
  await choose(player, "Deutsch", "de");
  await player.control("Menü").waitFor();
});

test("a failure to start is told in the language", async () => {
  const page = await (await profile({ locale: "de" })).newPage();
  await page.route("**/core-*.bin", (route) => route.fulfill({ status: 404 }));
  await page.goto(host.url);
  await new Interpreter(page, "de").sees("Parlor could not run");
});
