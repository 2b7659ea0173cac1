// The page.
//
// Outline:
// 1. Start the Worker that holds the presenters, while the WebAssembly and the language arrive.
// 2. Follow the link in the address bar.
// 3. After each reply, keep the address up to date, draw the scene, and follow its cues.
// 4. Once the first scene is drawn, fetch the engines, which do the jobs.
//
// A link to the lab runs that instead, from files that nobody else fetches.
import { core } from "#modules";
import { render } from "preact";
import { act, awaits, connect, minutesLeft, noteShown, today } from "./actions";
import { followAddress, showAddress } from "./address";
import { followCues, joinCues } from "./cues";
import { saveDownload } from "./download";
import { guardKeys } from "./kit/keys";
import { surviveTranslation } from "./kit/translation";
import { inLab } from "./lab/address";
import { hoistLanguage, loadLanguage } from "./language";
import { Page } from "./page";
import { applyPreferences } from "./preferences";
import type { Cues, Scene } from "./protocol";
import { compile, equip, JobRunner, startWorker } from "./workers";

const root = document.getElementById("page") as HTMLElement;
const splash = document.getElementById("splash") as HTMLElement;
const supported = typeof WebAssembly !== "undefined" && typeof DecompressionStream !== "undefined";

/** Replaces the page with the sentence that has an id. */
function fail(id: "unsupported" | "failed"): void {
  render(null, root);
  root.remove();
  document.getElementById("busy")?.remove();
  document.body.append(splash);
  splash.querySelector("#slow")?.remove();
  splash.querySelector(`#${id}`)?.removeAttribute("hidden");
}

/** Says that a Worker has failed. */
function crash(): void {
  fail("failed");
}

/** Shows a scene, and does what goes with it. */
function draw(scene: Scene): void {
  noteShown(scene);
  if (document.title !== scene.window.title) {
    document.title = scene.window.title;
    scrollTo(0, 0);
  }
  if (root.isConnected) {
    splash.remove();
    render(<Page scene={scene} />, root);
    followCues(scene.cues);
  }
}

/** Lets the presenters see each new day, the time until it each minute, and the present when the tab is looked at again. */
function watchPresent(): void {
  let [day, minutes] = [today(), minutesLeft()];
  const wake = () => {
    [day, minutes] = [today(), minutesLeft()];
    if (!document.hidden && !awaits("wake")) {
      act("wake");
    }
  };
  setInterval(() => {
    if (day !== today() || (minutes !== minutesLeft() && document.querySelector(".week"))) {
      wake();
    }
  }, 20_000);
  document.addEventListener("visibilitychange", wake);
  addEventListener("focus", wake);
}

/** Asks the browser for something that play can go on without. */
function ask(favour: () => Promise<unknown>): void {
  Promise.resolve()
    .then(favour)
    .catch(() => undefined);
}

/** Plays, with the compiled code, and in English if the catalogue did not come. */
function play(presenters: Worker, code: WebAssembly.Module, catalogue?: string): void {
  const start = (engines: WebAssembly.Module) =>
    equip(startWorker(crash), engines, false, catalogue);
  const jobs = new JobRunner(
    start,
    (number, result) => act("finishJob", number, result),
    () => act("missEngines"),
  );
  let cues: Cues | undefined;
  let everSaved = false;
  let first = true;
  connect(equip(presenters, code, true, catalogue), ({ scene, saved }, action, waiting) => {
    if (!waiting.includes("follow")) {
      showAddress(scene, action === "follow");
    }
    saveDownload(scene);
    // The first screen had only a glance at the history, which misses costly guesses.
    if (first && scene.body.kind === "HomeView") {
      act("wake");
    }
    first = false;
    if (saved && !everSaved) {
      everSaved = true;
      ask(() => navigator.storage.persist());
    }
    cues = joinCues(cues, scene.cues);
    // An earlier scene would put back what has been typed over since.
    if (!waiting.some((later) => ["edit", "choose", "typeGuess", "typeClue"].includes(later))) {
      draw({ ...scene, cues });
      cues = undefined;
      jobs.want(scene.order);
    }
  });
  followAddress();
  if (catalogue === undefined) {
    act("missLanguage");
  }
  addEventListener("popstate", () => (inLab() ? location.reload() : followAddress()));
  watchPresent();
}

/** Runs the lab in place of the games, and says whether it could be fetched. */
async function tryLab(): Promise<boolean> {
  const lab = await import("./lab/lab").catch(() => undefined);
  const opened = (await lab?.openLab(root)) ?? false;
  if (opened) {
    splash.remove();
  }
  return opened;
}

/** Fetches the games' code and their language, and plays. */
async function startGames(): Promise<void> {
  const catalogue = loadLanguage();
  if (!supported) {
    fail("unsupported");
    return;
  }
  // This makes the browser open its storage, which takes longer the more that it holds.
  ask(() => indexedDB.databases());
  const code = compile(core);
  play(startWorker(crash), await code, await catalogue);
}

/** Starts the page, or says why it cannot. */
async function main(): Promise<void> {
  applyPreferences();
  surviveTranslation();
  guardKeys();
  hoistLanguage();
  if (import.meta.env.MODE !== "site") {
    await startGames();
    return;
  }
  if (!(supported && inLab() && (await tryLab()))) {
    await startGames();
  }
  ask(() => navigator.serviceWorker.register("service_worker.js"));
}

main().catch((error: unknown) => {
  fail(error instanceof Error && error.name === "CompileError" ? "unsupported" : "failed");
});
