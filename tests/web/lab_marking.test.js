// The lab's Python: that it marks as the terminal does, and what it does with code that goes wrong.
import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "../../bench/site.ts";
import { marked, sourceOf, Student } from "./student.js";

const solution = (assignment, file) =>
  sourceOf(`tests/assignments/python/${assignment}/plain/${file}`);
const bot = (...lines) =>
  `def choose(mine, theirs):\n${lines.map((line) => `    ${line}\n`).join("")}`;

const programs = {
  "three-minds": {
    "uses random": `import random\n${bot('return random.choices("RPS", [1, 2, 1 + random.Random().random()])[0]')}`,
    "breaks ties by the order of sets": bot(
      "pairs = {a + b + 'a long way round'[:len(mine) % 17] for a, b in zip(mine[-4:], theirs[-4:])}",
      "return next(iter(pairs))[0] if mine else max(set('RPS'), key=theirs.count)",
    ),
    "goes through a set of tuples": bot(
      "seen = set(zip(mine[-9:], theirs[-9:], [(n, '') for n in (0, 1, -1, True, 4, 5, 6, 7, 8)]))",
      "return next(iter(seen))[1] if seen else 'R'",
    ),
    "leaves a mark on Python": `import math\nmath.games = getattr(math, "games", 0) + 1\n${bot('return "RPS"[math.games // 20 % 3]')}`,
    "fails late in some games": bot(
      'return "P" if len(mine) < 200 or theirs[-1] != "R" else 1 / 0',
    ),
  },
  ladder: {
    "follows freeCodeCamp":
      'import sys\nsys.stdout.reconfigure(encoding="utf-8")\ndef player(last):\n    return last or "R"\n',
  },
  "every-code": {
    "uses random": `import random\n${sourceOf("examples/starters/fermi.py").replace("possible[0]", "random.choice(possible)")}`,
  },
  "fermi-game": {
    "is right": solution("fermi-game", "fermi_game.py"),
    "earns a warning": `${solution("fermi-game", "fermi_game.py")}\nPATTERN = "\\d"\n`,
    "is the skeleton": sourceOf("examples/skeletons/fermi_game.py"),
  },
  "roshambo-game": {
    "is right": solution("roshambo-game", "roshambo.py"),
    "refuses nothing": solution("roshambo-game", "roshambo.py").replaceAll(/raise .*/g, "pass"),
  },
};

test("the page and the terminal give the same score", async () => {
  const student = await Student.at("three-minds");
  for (const [assignment, codes] of Object.entries(programs)) {
    await student.turnTo(assignment);
    for (const [name, code] of Object.entries(codes)) {
      const { points, score = points, tests } = marked(assignment, code);
      await student.write(code);
      // A second check must not see what the first did.
      let shown = await student.check();
      shown = name.includes("mark on") ? await student.check() : shown;
      const figure = await student.page.locator(".score dd").first().textContent();
      const label = `${assignment}, which ${name}: ${shown}`;
      assert.ok(Math.abs(Number(figure) - score) < 0.051, `${score} in ${label}`);
      assert.ok(shown.includes(`${points} of 10 points`), `${points} in ${label}`);
      if (assignment.endsWith("game")) {
        const passed = await student.page
          .locator(".tests li")
          .evaluateAll((rows) => rows.map((row) => row.className === "passed"));
        assert.deepEqual(
          passed,
          tests.map((each) => each.passed),
          label,
        );
      }
    }
  }
});

test("an error points at its line, with only the student's frames", async () => {
  const student = await Student.at("three-minds");
  const cases = [
    [
      "import random\n" + bot("print('thinking')", "return random.choice(theirs)"),
      4,
      /^IndexError/,
    ],
    [bot("if mine", "    return 'R'"), 2, /^SyntaxError: expected ':'/],
    [bot("return choose(mine, theirs)"), 2, /^RecursionError/],
    [bot("x = 1", "return 'R' * 10**9"), 3, /ran out of memory/],
    [bot("return input('Move? ')"), 2, /^EOFError/],
    [bot("while True:", "    open('log', 'a').write('x' * 10**7)"), 3, /File too large/],
    [bot("return {([], 1)}"), 2, /^TypeError.*unhashable/],
    // Python 3.14 would run these, but a teacher's may be older.
    ["\ndef choose(mine: List[str], theirs):\n    return 'R'\n", 2, /^NameError.*List/],
    [bot('return f"{"R"}"'), 2, /^SyntaxError.*f-string/],
    [bot("try: pass", "except KeyError, TypeError: pass"), 3, /^SyntaxError/],
  ];
  for (const [code, line, heading] of cases) {
    await student.write(code);
    await student.check();
    assert.match(await student.page.locator(".problem h2").textContent(), heading);
    const traceback = await student.page.locator(".problem pre").textContent();
    assert.deepEqual([...new Set(traceback.match(/File ".*"/g))], ['File "roshambo.py"']);
    assert.equal(await student.page.locator(".faulty").textContent(), code.split("\n")[line - 1]);
    await student.press(`Go to line ${line}`);
    await student.page.keyboard.type("#");
    assert.ok((await student.code()).split("\n")[line - 1].startsWith("#"));
  }
  await student.turnTo("fermi-game");
  assert.match(await student.check("Run"), /NotImplementedError[^]*in <module>[^]*in guess/);
  assert.match(await student.check(), /NotImplementedError[^]*in guess[^]*Go to line/);
});

test("an endless loop is stopped, Stop always works, and the page goes on", async () => {
  const student = await Student.at("three-minds");
  await student.write(bot("while True:", "    print('<b>again</b>')"));
  const checked = student.check();
  await student.sees("the end is left out");
  await student.press("Hints", "Show a hint");
  await student.sees("Hint 1 of");
  assert.match(await checked, /ran for too long, so it was stopped[^]*Go to line [23]/);
  assert.equal(await student.output(), "<b>again</b>\n".repeat(2000).slice(0, 20_000));

  // Python cannot interrupt a loop that is inside one of its own functions.
  await student.write(bot("print('in')", "return max(iter(int, 1))"));
  assert.match(await student.check(), /ran for too long, so it was stopped/);
  await student.press("Check");
  await student.page.locator(".output pre", { hasText: /^in\s*$/ }).waitFor();
  await student.press("Stop");
  await student.sees("Stopped.");
  await student.write(bot("return 'R'"));
  assert.match(await student.check(), /Your score/);
  assert.equal(student.page.workers().length, 1);
});

test("a student's code can reach neither the storage nor the network", async (context) => {
  const own = await serve();
  context.after(own.close);
  const student = await Student.at("three-minds", undefined, own.url);
  await student.write(
    `import js\nprint(hasattr(js, "fetch"), hasattr(js, "indexedDB"))\n${bot("return 0 / 0")}`,
  );
  await student.check();
  assert.match(await student.output(), /^False False\n/);

  // Even code that got hold of the Worker's own JavaScript would be refused by the browser.
  const asked = [];
  own.send = (path, response, body) => (asked.push(path), response.end(body));
  const reached = await student.page.workers()[0].evaluate(async (url) => {
    const attempts = {
      games: () => indexedDB.open("parlor"),
      files: () => caches.keys(),
      fetch: () =>
        Object.getPrototypeOf(Object.getPrototypeOf(self)).fetch.call(self, url, {
          mode: "no-cors",
        }),
      script: () => self.importScripts(url),
      module: () => import(url),
      request: () => {
        const request = new XMLHttpRequest();
        request.open("GET", url, false);
        request.send();
      },
      control: () => performance.now(),
    };
    const outcomes = await Promise.allSettled(Object.values(attempts).map(async (each) => each()));
    return Object.keys(attempts).filter((_, index) => outcomes[index].status === "fulfilled");
  }, `${own.url}service_worker.js`);
  assert.deepEqual(reached, ["control"]);
  assert.deepEqual(asked, []);
});
