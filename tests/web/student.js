// Uses the lab in Chromium as a student would, and the terminal's marker beside it.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { nativeProgram, root, scratch } from "../../bench/site.ts";
import { host, Player, profile } from "./player.js";

export const laptop = { viewport: { width: 1366, height: 680 } };

/** The text of one of the project's files. */
export const sourceOf = (path) => readFileSync(join(root, path), "utf8");

/** What `parlor class check --json` says of some code. */
export function marked(assignment, code) {
  const name = { "every-code": "fermi.py", "fermi-game": "fermi_game.py" }[assignment];
  const file = join(scratch(), name ?? "roshambo.py");
  writeFileSync(file, code);
  const words = ["class", "check", assignment, file, "--json"];
  return JSON.parse(spawnSync(nativeProgram, words, { encoding: "utf8" }).stdout);
}

/** One tab of the lab. */
export class Student extends Player {
  /** Opens an assignment in a profile, or else in a new one. */
  static async at(assignment, context, url = host.url) {
    const student = new Student(await (context ?? (await profile(laptop))).newPage());
    student.page.setDefaultTimeout(90_000);
    await student.page.goto(`${url}#/lab?assignment=${assignment}`);
    await student.editor.waitFor();
    return student;
  }

  /** The lab answers at once, so there is nothing to wait for. */
  async press(...names) {
    for (const name of names) {
      await this.control(name).click();
    }
  }

  get editor() {
    return this.control("Code", "textbox");
  }

  /** The editor's text, which must be short enough to be drawn whole. */
  async code() {
    return (await this.page.locator(".cm-line").allTextContents()).join("\n");
  }

  async turnTo(assignment) {
    await this.page.evaluate(async (name) => {
      const hash = `#/lab?assignment=${name}`;
      if (location.hash !== hash) {
        location.hash = hash;
        await new Promise((done) => addEventListener("hashchange", done, { once: true }));
      }
    }, assignment);
  }

  /** Pastes code over all that is there. */
  async write(code) {
    await this.editor.focus();
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.insertText(code);
  }

  async open(name, contents) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Open");
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  /** Presses a button that runs the code, waits for the end, and gives the text of the pane on show. */
  async check(button = "Check") {
    await this.press(button);
    await this.page.locator("[data-id=stop]:disabled").waitFor({ state: "attached" });
    return this.page.locator(".pane:not(.behind)").innerText();
  }

  output() {
    return this.page.locator(".output pre").textContent();
  }
}
