// Getting the page, keeping it, and failing to.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { host, install, Player, play, profile } from "./player.js";
import { scratch, serve, singleFile } from "../../bench/site.ts";
import { kept, nextVersion } from "./versions.js";

test("works from an inner folder with no special headers, and asks no other host", async () => {
  const context = await install();
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  const player = await Player.in(context, "#/fermi");
  await player.press("Hint");
  await player.sees("The best guess is");
  await kept(player);
  assert.deepEqual(
    asked.filter((url) => !url.startsWith(host.url) && !/^(blob|data):/.test(url)),
    [],
  );
  const session = await context.newCDPSession(player.page);
  assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
});

test("every screen works with no network, after a restart of the browser", async () => {
  const [folder, own] = [scratch(), await serve()];
  const first = await install(folder);
  const visitor = await Player.in(first, `${own.url}#/fermi?secret=257`);
  await visitor.guess("279");
  await kept(visitor);
  await first.close();
  own.close();
  const player = await Player.in(await install(folder), own.url);
  await player.press("Continue Fermi", "Hint");
  await player.sees("Guess 1: 2 7 9");
  await player.sees("The best guess is");
  for (const [link, text] of Object.entries({
    assist: "I guess",
    roshambo: "Care for a bet?",
    casino: "Take a seat",
    odds: "The four systems",
    stats: "1 played",
  })) {
    await player.page.goto("about:blank");
    await player.visit(`${own.url}index.html#/${link}`);
    await player.sees(text);
  }
});

test("a new version arrives at the next visit, whole, and leaves an open tab alone", async () => {
  const [context, own] = [await install(), await serve()];
  const old = await Player.in(context, `${own.url}#/fermi?secret=257`);
  await kept(old);
  await old.page.keyboard.type("27");
  own.folder = nextVersion();
  const next = await Player.in(context, own.url);
  await next.sees(/Three GUESSING games/);
  await next.page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const deadline = Date.now() + 20_000;
    while (!registration.waiting) {
      if (Date.now() > deadline) {
        throw new Error("the new version never came");
      }
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  });
  own.close();
  await old.page.keyboard.type("9\n");
  await old.sees("Guess 1: 2 7 9");
  await old.press("Hint");
  await old.sees("The best guess is");
  await next.reload();
  const files = await next.page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map((each) => each.name)
      .filter((name) => /\.(js|bin)$/.test(name)),
  );
  assert.ok(files.length >= 2);
  assert.equal(new Set(files.map((name) => name.includes("next-"))).size, 1);
});

for (const [file, pattern] of Object.entries({ script: /next-.*js$/, WebAssembly: /next-core/ })) {
  for (const [fault, stop] of Object.entries({
    fails: (response) => response.destroy(),
    hangs: () => undefined,
  })) {
    test(`the kept version runs when a new one's ${file} ${fault} partway`, async (context) => {
      const own = await serve();
      context.after(own.close);
      const player = await Player.in(await install(), `${own.url}#/fermi?secret=257`);
      await player.guess("279");
      await kept(player);
      const { send } = own;
      own.folder = nextVersion();
      own.send = (path, response, body) =>
        pattern.test(path)
          ? response.write(body.subarray(0, body.length / 2), () => stop(response))
          : send(path, response, body);
      const next = await Player.in(player.page.context(), own.url);
      await next.sees(/Three guessing games/);
      await next.press("Continue Fermi");
      await next.sees("Guess 1: 2 7 9");
    });
  }
}

test("the single file is small, and plays and saves from a disk", async () => {
  assert.ok(statSync(singleFile).size <= 2_000_000);
  const context = await install();
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  const player = await Player.in(context, `${pathToFileURL(singleFile)}#/fermi?secret=257`);
  await player.guess("279");
  await player.reload();
  await player.press("Hint");
  await player.sees("Guess 1: 2 7 9");
  await player.sees("The best guess is");
  assert.deepEqual(
    asked.filter((url) => !/^(blob|data):|parlor\.html/.test(url)),
    [],
  );
});

test("a name stays text, typed, imported or in a link, and no other code may run", async () => {
  const name = "<img src=x>";
  const player = await play("#/casino");
  await player.sit(name);
  await player.press("Spin");
  await player.sees(name);
  const file = await player.export();
  const other = await play("#/stats");
  await other.import(file);
  await other.press("Close", "Home", "Continue Casino Royale");
  await other.sees(name);
  for (const link of [
    `#/fermi?words=${name},b,c`,
    `#/fermi?${encodeURIComponent(name)}`,
    `#/${name}`,
  ]) {
    await player.visit("#/");
    await player.visit(link);
    await player.sees(/<img src=x>|%3Cimg%20src=x%3E/);
  }
  for (const { page } of [player, other]) {
    assert.equal(await page.locator("img[src=x]").count(), 0);
  }
  for (const address of [host.url, pathToFileURL(singleFile).href]) {
    await player.visit(address);
    const ran = await player.page.evaluate(() => {
      document.head.append(
        Object.assign(document.createElement("script"), { text: "window.ran = true" }),
      );
      return window.ran;
    });
    assert.equal(ran, undefined);
  }
});

for (const [trouble, breakIt, sentence] of [
  [
    "WebAssembly is missing",
    (page) => page.addInitScript(() => delete window.WebAssembly),
    "needs WebAssembly",
  ],
  [
    "the WebAssembly does not arrive",
    (page) => page.route("**/core-*.bin", (route) => route.fulfill({ status: 404 })),
    "could not run",
  ],
  [
    "there are no Workers",
    (page) => page.addInitScript(() => delete window.Worker),
    "could not run",
  ],
  [
    "the Worker does not start",
    (page) => page.addInitScript(() => (URL.createObjectURL = () => "blob:gone")),
    "could not run",
  ],
]) {
  test(`says so when ${trouble}`, async () => {
    const player = await play();
    await breakIt(player.page);
    await player.page.goto(host.url);
    await player.sees(sentence);
  });
}

test("says so when the Worker fails during play", async () => {
  const player = await play("#/fermi");
  player.expectsErrors = true;
  await player.page.workers()[0].evaluate(() => delete self.TextEncoder);
  await player.page.keyboard.press("1");
  await player.sees("could not run");
});

test("says so when scripts are off", async () => {
  const page = await (await profile({ javaScriptEnabled: false })).newPage();
  await page.goto(host.url);
  assert.ok(await page.locator("noscript p").isVisible());
});
