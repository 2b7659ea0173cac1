// Every screen, at each size and in each scheme.
import assert from "node:assert/strict";
import { test } from "node:test";
import { install, phone, Player, play, sideways, wide } from "./player.js";
import { scratch } from "../../bench/site.ts";
import { inspect } from "./inspect.js";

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
