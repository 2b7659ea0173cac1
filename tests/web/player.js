// Plays the page in Chromium as a person would: by what controls are called and what is shown.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach } from "node:test";
import { chromium } from "playwright-core";
import { chromiumOptions, scratch, serve } from "../../bench/site.ts";

export const phone = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
export const sideways = { ...phone, viewport: { width: 667, height: 331 } };
export const wide = { viewport: { width: 1920, height: 1080 } };

export const host = await serve();
const browser = await chromium.launch(chromiumOptions);
const contexts = [];
const errors = [];

afterEach(async () => {
  await Promise.all(contexts.splice(0).map((context) => context.close()));
  assert.deepEqual(errors.splice(0), []);
});
after(() => browser.close());

/** One tab. */
export class Player {
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => (this.expectsErrors ? undefined : errors.push(error.message)));
  }

  /** Opens a tab in a browser's profile, and follows a link if one is given. */
  static async in(context, link) {
    const player = new Player(await context.newPage());
    return link === undefined ? player : player.visit(link);
  }

  async visit(link) {
    await this.page.goto(link.startsWith("#") ? host.url + link : link);
    await this.page.waitForFunction(() =>
      document.querySelector(history.state ? "#page main" : ".bad-link"),
    );
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.page.locator("#page main").waitFor();
  }

  /** The control with a name, in the open dialog if there is one. */
  control(name, role = "button") {
    return this.page
      .locator("dialog[open], body:not(:has(dialog[open]))")
      .getByRole(role, { name, exact: true });
  }

  async press(...names) {
    for (const name of names) {
      await this.control(name).click();
      await this.page.locator("#busy:not([data-waiting])").waitFor({ state: "attached" });
    }
  }

  async fill(name, text) {
    await this.page.getByRole("textbox", { name }).fill(text);
  }

  /** Waits until some text is on the page, outside the live regions. */
  async sees(text) {
    await this.page.getByText(text).and(this.page.locator(":not([aria-live] *)")).first().waitFor();
  }

  async guess(...codes) {
    for (const code of codes) {
      await this.page.keyboard.type(`${code}\n`);
      await this.sees(new RegExp(`Guess \\d+: ${[...code].join(" ")}\\.`));
    }
  }

  /** Plays RoShamBo by its keys, and waits for the last result. */
  async throws(keys) {
    const hasPlayed = (least) => {
      const played = [...document.querySelectorAll(".pills li")]
        .slice(0, 3)
        .reduce((sum, each) => sum + Number(each.textContent.replace(/\D/g, "")), 0);
      return played >= least && { played };
    };
    await this.control("Rock").waitFor();
    const { played } = await this.page.evaluate(hasPlayed, 0);
    await this.page.keyboard.type(keys);
    await this.page.waitForFunction(hasPlayed, played + keys.length);
  }

  async sit(name = "Al", money = "20", type = "Premium") {
    await this.fill("Name", name);
    await this.fill("Play money", money);
    await this.control(type, "radio").check();
    await this.press("Sit down");
    await this.sees("Place your wager");
  }

  /** The guesses on the board, as a screen reader has them. */
  rows() {
    return this.page.locator(".rows li > .unseen").allTextContents();
  }

  async import(contents) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Import");
    await (
      await chooser
    ).setFiles(
      typeof contents === "string"
        ? { name: "games.jsonl", mimeType: "text/plain", buffer: Buffer.from(contents) }
        : contents.path,
    );
    await this.control("Close").waitFor();
  }

  /** Goes to the statistics, and gives the text of an export. */
  async export() {
    await this.page.evaluate(() => (location.hash = "/stats"));
    const download = this.page.waitForEvent("download");
    await this.press("Export");
    return readFileSync(await (await download).path(), "utf8");
  }
}

/** A new profile that lasts until the end of the test. */
export async function profile(options = {}) {
  contexts.push(await browser.newContext({ serviceWorkers: "block", ...options }));
  return contexts.at(-1);
}

/** A browser of its own, whose profile is kept in a folder. */
export async function install(folder = scratch(), args = []) {
  contexts.push(
    await chromium.launchPersistentContext(folder, {
      ...chromiumOptions,
      args: [...chromiumOptions.args, ...args],
    }),
  );
  return contexts.at(-1);
}

/** A tab in a new profile. */
export async function play(link, options) {
  return Player.in(await profile(options), link);
}

/** The same on a day whose puzzle is plain Fermi. */
export async function playOnAMonday(link, options) {
  const context = await profile(options);
  await context.clock.install({ time: new Date(2027, 0, 4, 9) });
  return Player.in(context, link);
}

/** The games in the text of an export. */
export const gamesIn = (file) =>
  file
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
