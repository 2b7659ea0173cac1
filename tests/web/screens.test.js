// Every screen, at each size and in each scheme.
import axe from "axe-core";
import assert from "node:assert/strict";
import { test } from "node:test";
import { install, phone, Player, play, sideways, wide } from "./player.js";
import { scratch } from "../../bench/site.ts";
import { tour } from "./tour.js";

/** The stops that are documents, and so may scroll down. */
const long = /odds|stats|import|ladder|challenges|challenge-review/;

/** Runs in the page, and lists what is too small, cut off or out of reach. */
function layoutFaults(mayScroll) {
  const page = document.documentElement;
  const front = document.querySelector("dialog[open]") ?? document.body;
  const faults = [];
  const note = (fault, element) =>
    faults.push(`${fault}: ${element.className} ${element.textContent.slice(0, 30)}`);
  if (
    page.scrollWidth > page.clientWidth ||
    (!mayScroll && front === document.body && page.scrollHeight > page.clientHeight)
  ) {
    note(`scrolls to ${page.scrollWidth} by ${page.scrollHeight}`, page);
  }
  for (const element of front.querySelectorAll(
    "*:not(svg *, .unseen, .unseen *, .to-come, .to-come *)",
  )) {
    const { left, right, width, height } = element.getBoundingClientRect();
    if (!element.checkVisibility()) {
      continue;
    }
    if (element.matches("button, input") && Math.min(width, height) < 43.99) {
      note("small", element);
    }
    if (left < 0 || right > page.clientWidth + 0.5) {
      note("off the side", element);
    }
    if (
      element.matches("button, p, h1, h2, .word, .count") &&
      element.scrollWidth > element.clientWidth + 1
    ) {
      note("cut off", element);
    }
  }
  return faults;
}

/** Makes the tour, and expects no fault of layout or, if asked, of access. */
async function inspect(player, { mayScroll = long, audit = true, more = async () => [] } = {}) {
  const faults = [];
  await tour(player, async (name) => {
    const found = [
      ...(await player.page.evaluate(layoutFaults, mayScroll.test(name))),
      ...(await more(name)),
    ];
    if (audit) {
      if (!(await player.page.evaluate(() => "axe" in window))) {
        await player.page.evaluate(axe.source);
      }
      const { violations } = await player.page.evaluate(() =>
        window.axe.run({ resultTypes: ["violations"], preload: false }),
      );
      found.push(
        ...violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`),
      );
    }
    faults.push(...found.map((fault) => `${name}: ${fault}`));
  });
  assert.deepEqual(faults, []);
}

for (const colorScheme of ["light", "dark"]) {
  test(`fits a phone, and axe finds nothing, in ${colorScheme}`, async () => {
    await inspect(await play(undefined, { ...phone, colorScheme }));
  });
}

test("fits a narrow phone", async () => {
  await inspect(await play(undefined, { ...phone, viewport: { width: 320, height: 568 } }), {
    audit: false,
  });
});

test("fits a phone on its side", async () => {
  await inspect(await play(undefined, sideways), { audit: false });
});

test("uses a wide screen", async () => {
  const player = await play(undefined, wide);
  const narrow = async (name) => {
    const { width } = await player.page.locator("#page main > :last-child").boundingBox();
    return name === "bad-link" || width > 1400 ? [] : [`only ${width} wide`];
  };
  await inspect(player, { more: narrow });
});

for (const [name, viewport] of Object.entries({
  laptop: { width: 1366, height: 650 },
  phone: phone.viewport,
})) {
  test(`cuts nothing off with text at 200% on a ${name}`, async () => {
    const player = await Player.in(
      await install(scratch(), ["--blink-settings=defaultFontSize=32"]),
    );
    await player.page.setViewportSize(viewport);
    await inspect(player, { mayScroll: /./, audit: false });
    assert.equal(
      await player.page.evaluate(() => getComputedStyle(document.documentElement).fontSize),
      "32px",
    );
  });
}
