// Looking for faults of layout and of access at each stop of the tour.
import axe from "axe-core";
import assert from "node:assert/strict";
import { tour } from "./tour.js";

/** The stops that are documents, and so may scroll down. Home's games must still be in sight. */
const long = /odds|stats|import|ladder|challenges|challenge-review|unfinished|home/;

/** Runs in the page, and lists what is too small, cut off or out of reach. */
function layoutFaults(mayScroll) {
  const page = document.documentElement;
  const front = document.querySelector("dialog[open]") ?? document.body;
  const faults = [];
  const note = (fault, element) =>
    faults.push(`${fault}: ${element.className} ${element.textContent.slice(0, 30)}`);
  const breaksAWord = ({ firstChild: text }) =>
    [...(text?.data ?? "").matchAll(/[a-zà-ÿа-яё]{2,}/gi)].some(({ index, 0: word }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return (
        getComputedStyle(page).fontSize === "16px" &&
        new Set([...range.getClientRects()].map(({ bottom }) => Math.round(bottom / 8))).size > 1
      );
    });
  const box = (element) => element.getBoundingClientRect();
  const overlap = (first, second) =>
    Math.min(first.right, second.right) - Math.max(first.left, second.left) > 1 &&
    Math.min(first.bottom, second.bottom) - Math.max(first.top, second.top) > 1;
  const within = (inner, outer) =>
    ["left", "top"].every((side) => inner[side] > outer[side] - 1) &&
    ["right", "bottom"].every((side) => inner[side] < outer[side] + 1);
  for (const cell of front.querySelectorAll(".rows li .tile, .strip > span")) {
    const parts = [...cell.children].map(box);
    if (
      parts.some(
        (part, index) =>
          !within(part, box(cell)) || parts.slice(index + 1).some((other) => overlap(part, other)),
      )
    ) {
      note("crammed", cell);
    }
  }
  const [cited, games] = [front.querySelector(".cited"), front.querySelector(".games")];
  if (cited && !within(box(cited), box(cited.closest(".rows")))) {
    note("clipped", cited);
  }
  if (
    games &&
    getComputedStyle(page).fontSize === "16px" &&
    box(games).bottom + scrollY > innerHeight
  ) {
    note("below the fold", games);
  }
  const above = front.querySelectorAll(".rows li:last-child .tile");
  for (const [place, slot] of front.querySelectorAll(".entry .tile").entries()) {
    if (above[place] && Math.abs(box(slot).left - box(above[place]).left) > 1) {
      note("out of its column", slot);
    }
  }
  for (const control of front.querySelectorAll(".controls .button")) {
    if (box(control).right > box(control.closest(".controls")).right + 1) {
      note("in the margin", control);
    }
  }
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
      element.matches(
        "button, p, h1, h2, .player b, .word, .count, .count > span, .options span",
      ) &&
      (element.scrollWidth > element.clientWidth + 1 ||
        (element.matches(".player b") &&
          !/Barth/.test(element.textContent) &&
          element.scrollHeight > element.clientHeight + 2))
    ) {
      note("cut off", element);
    }
    if (element.matches(":is(label, button, dt, h1, h2) span") && breaksAWord(element)) {
      note("broken word", element);
    }
  }
  return faults;
}

/** Makes the tour, and expects no fault of layout or, if asked, of access. */
export async function inspect(
  player,
  { mayScroll = long, audit = true, more = async () => [] } = {},
) {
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
