// The lab in Firefox and in WebKit, online and then with the host gone.
import { test } from "node:test";
import { serve } from "../../bench/site.ts";
import { browsers, until } from "./browsers.js";

for (const [name, start] of Object.entries(browsers)) {
  test(`the lab works in ${name}, and offline on a second visit`, async (context) => {
    const [host, browser] = [await serve(), await start()];
    context.after(browser.close);
    const shown = () => browser.text().catch(() => "");
    // The lab itself gives Python two minutes to start, and on a busy machine WebKit is slow to.
    const sees = (text) =>
      until(text, async () => (await shown()).includes(text), 150).catch(async (error) => {
        throw new Error(`${error.message}, in: ${await shown()}`);
      });
    const press = (button) => browser.click(`//button[normalize-space()="${button}"]`);
    // The cursor begins at the top of the file.
    const type = async (keys) => {
      await browser.run(
        `document.querySelector(".editor").shadowRoot.querySelector("[role=textbox]").focus()`,
      );
      await browser.type(keys);
    };

    await browser.go(`${host.url}#/lab?assignment=three-minds`);
    await sees("Python is ready");
    await type("print('Order:', ''.join(set('RPS')))\n");
    await press("Check");
    await sees("89.4");
    // As the marker's Python has it.
    await sees("Order: SPR");
    await until("the service worker", () =>
      browser.run("return !!navigator.serviceWorker.controller"),
    );

    host.close();
    await browser.go("about:blank");
    await browser.go(`${host.url}#/lab?assignment=three-minds`);
    await sees("Python is ready");
    await press("Play it");
    await sees("Your move");
    await browser.type("r");
    await sees("Paper covers rock");
    await sees("Order: SPR");
    await press("Back to the code");
    await type("[0 for _ in iter(int, 1) if 0]\n");
    await press("Check");
    await sees("Checking");
    await press("Stop");
    await sees("Stopped.");
    await press("Check");
    await sees("Your code ran for too long, so it was stopped.");
    await sees("Go to line 1");
  });
}
