// The lab's screens, its saved work, and what it downloads.
import axe from "axe-core";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { scratch, serve, singleFile } from "../../bench/site.ts";
import { install, phone, Player, play, profile } from "./player.js";
import { laptop, marked, Student } from "./student.js";
import { kept, nextVersion } from "./versions.js";

/** A profile that never gets Python, for tests that need none. */
async function withoutPython() {
  const context = await profile(laptop);
  await context.route("**/lab-python-*", (route) => route.abort());
  return context;
}

test("the editor highlights, indents, undoes, and lets the keyboard out", async () => {
  const student = await Student.at("three-minds", await withoutPython());
  const { keyboard } = student.page;
  assert.match(await student.code(), /^"""A RoShamBo bot[^]*return BEATER\[favourite\]\n$/);
  await student.write("if x:");
  await keyboard.type("\ny");
  await student.page.waitForTimeout(600);
  await keyboard.press("Tab");
  assert.equal(await student.code(), "if x:\n        y");
  await keyboard.press("Control+z");
  assert.equal(await student.code(), "if x:\n    y");
  const colours = await student.page
    .locator(".cm-line span")
    .evaluateAll((spans) => spans.map((span) => getComputedStyle(span).color));
  assert.notEqual(colours[0], colours[1]);
  await student.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "    a\n    b");
    window.paste = new ClipboardEvent("paste", { clipboardData, bubbles: true });
  });
  await keyboard.press("Enter");
  await student.editor.evaluate((editor) => editor.dispatchEvent(window.paste));
  assert.equal(await student.code(), "if x:\n    y\n    a\n    b");
  await keyboard.press("Escape");
  await keyboard.press("Tab");
  assert.equal(await student.page.locator(".output:focus").count(), 1);
});

test("work outlasts a reload, is shared by two tabs, and goes in and out as a file", async () => {
  const context = await withoutPython();
  const [first, second] = [
    await Student.at("ladder", context),
    await Student.at("ladder", context),
  ];
  await first.write("# café");
  await second.sees("Changed in another tab.");
  await second.editor.focus();
  await second.page.keyboard.press("Control+End");
  await second.page.keyboard.type("!");
  await first.sees("# café!");
  await first.reload();
  assert.equal(await first.code(), "# café!");
  assert.ok(first.page.url().endsWith("#/lab?assignment=ladder"));

  await first.open("mine.py", "\uFEFFx = 1\r\ny = 2\r\n");
  await first.sees("What you had is under Tries.");
  await first.open("old.py", Buffer.from("# café", "latin1"));
  await first.sees("It is not UTF-8 text");
  const coming = first.page.waitForEvent("download");
  await first.press("Download");
  const file = await coming;
  assert.equal(file.suggestedFilename(), "roshambo.py");
  assert.equal(readFileSync(await file.path(), "utf8"), "x = 1\ny = 2\n");
  await first.press("Tries", "Go back to it: try 1");
  assert.equal(await first.code(), "# café!");
});

test("the hints lead from the starter to Good, and axe finds nothing on the way", async () => {
  const student = await Student.at("three-minds");
  const { page } = student;
  await page.evaluate(axe.source);
  const faults = [];
  const audit = async (name) => {
    for (const [colorScheme, { viewport }] of Object.entries({ dark: phone, light: laptop })) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize(viewport);
      const { violations } = await page.evaluate(() =>
        window.axe.run({ resultTypes: ["violations"], preload: false, iframes: false }),
      );
      faults.push(
        ...violations.map(
          ({ id, nodes }) => `${name}, ${colorScheme}, ${id}: ${nodes.map((node) => node.target)}`,
        ),
      );
      const tooWide = await page.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll(".pane:not(.behind)")].some(
          (each) => each.scrollWidth > each.clientWidth,
        ),
      );
      faults.push(...(tooWide ? [`${name}, ${colorScheme}: too wide`] : []));
    }
  };
  await audit("task");
  assert.match(await student.check(), /89\.4[^]*Against each rival[^]*Throw 12 of 300/);
  await student.press("mule", "Later throw");
  await student.sees(/I had a favourite: \w+\./);
  await page.getByText("Throw 13 of 300").waitFor();
  await audit("results");

  await student.press("Show a hint", ...Array(6).fill("Show the next hint"));
  await audit("hints");
  const [counts, body, helpers, learning, choosing] = await page
    .locator(".tip pre")
    .allTextContents();
  const last = body
    .replace(/ {4}counts\(mine\[-2.*/, learning)
    .replace(/ {4}best = counts.*/, choosing);
  const code = (await student.code())
    .replace("def choose", `${counts}\n${helpers}\ndef choose`)
    .replace(/ {4}favourite = [^]*/, last);
  await student.write(code);
  assert.match(await student.check(), /Good: [^]*The change really helped/);
  assert.ok(marked("three-minds", code).points >= 8);
  await student.press("Tries");
  await audit("tries");

  await student.check("Play it");
  await student.throws("rrrrrr");
  await student.sees("Paper covers rock");
  await audit("duel");
  await page.goBack();
  await student.editor.waitFor();
  for (const assignment of ["every-code", "fermi-game"]) {
    await student.turnTo(assignment);
    assert.match(await student.check(), /The guesses that cost most|The tests/);
    await audit(assignment);
  }
  await student.turnTo("casino-dialogue");
  await student.sees("That link is to Casino Royale. This cannot run in the lab");
  await audit("list");
  assert.deepEqual(faults, []);
});

test("Python comes with progress, and can be asked for again if it does not", async (context) => {
  const own = await serve();
  context.after(own.close);
  const { send } = own;
  let held;
  own.send = (path, response, body) =>
    path.includes("lab-python")
      ? (held = response).write(body.subarray(0, 1e6))
      : send(path, response, body);
  const student = await Student.at("fermi-game", undefined, own.url);
  await student.sees(/Fetching Python: 3\.\d of 6\.\d MB/);
  await student.press("Run");
  held.destroy();
  await student.sees("Python could not be fetched.");
  own.send = send;
  await student.press("Try again");
  await student.sees("That part is not written yet.");
});

test("a first visit fetches Python once", async (context) => {
  const own = await serve();
  context.after(own.close);
  const { send } = own;
  const held = [];
  own.send = (path, ...rest) =>
    path.includes("lab-python") ? held.push(rest) : send(path, ...rest);
  const student = await Student.at("ladder", await install(), own.url);
  await student.page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.equal(held.length, 1);
});

test("only those who open the lab fetch it, and they keep it through an update", async () => {
  const [folder, own] = [scratch(), await serve()];
  const { send } = own;
  const asked = [];
  own.send = (path, ...rest) => (asked.push(path), send(path, ...rest));
  let context = await install(folder);
  const player = await Player.in(context, own.url);
  await kept(player);
  assert.deepEqual(
    asked.filter((path) => /\/(lab|pyodide)/.test(path)),
    [],
  );

  await player.page.evaluate(() => (location.hash = "/lab?assignment=three-minds"));
  const student = new Student(player.page);
  await student.write("def choose(mine, theirs):\n    return 'P'\n");
  await student.sees("Python is ready");
  own.folder = nextVersion();
  await student.control("Assignments", "link").click();
  await student.control("Home", "link").click();
  await student.sees(/Three GUESSING games/);
  await student.page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (!registration.waiting) {
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  });
  await context.close();
  own.close();

  context = await install(folder);
  const offline = await Student.at("three-minds", context, own.url);
  assert.match(await offline.code(), /return 'P'/);
  assert.match(await offline.check(), /Your score/);
  const names = await offline.page.evaluate(async () =>
    (await (await caches.open("parlor-lab")).keys()).map(({ url }) => url),
  );
  assert.deepEqual(
    names.map((name) => name.includes("-next-")),
    Array(5).fill(true),
  );
});

test("the single file says that the lab needs the site", async () => {
  const player = await play(`${pathToFileURL(singleFile)}#/lab?assignment=three-minds`);
  await player.sees("The lab needs Parlor's site");
});
