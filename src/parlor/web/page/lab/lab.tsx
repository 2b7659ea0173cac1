// The lab, which the page loads in place of the games.
//
// Outline:
// 1. Fetch the lab's C++, whose presenter runs on this thread, and lend it the browser's storage.
// 2. Follow the link in the address bar.
// 3. After each action, draw the scene, carry out its effects, and keep the sandbox to its errand.
import { render } from "preact";
import { saveFile } from "../download";
import type { Effects, LabScene } from "../protocol";
import { act, connect } from "./actions";
import { inLab } from "./address";
import { editor } from "./editor";
import { fetchLab } from "./files";
import { LabModule, type Shelf } from "./module";
import { LabPage } from "./page";
import { Runner } from "./runner";
import styles from "./styles/all.css?inline";

let askedToPersist = false;

/** The browser's local storage, which it may refuse at any time. */
const shelf: Shelf = {
  get(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  put(key, text) {
    try {
      localStorage.setItem(key, text);
    } catch {
      return false;
    }
    if (!askedToPersist && isSecureContext) {
      askedToPersist = true;
      navigator.storage.persist().catch(() => undefined);
    }
    return true;
  },
};

/** Lets the student choose a file, which is not read if it is too large. */
function chooseFile(mostBytes: number): void {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    accept: ".py,.txt",
  });
  input.onchange = async () => {
    const file = input.files?.[0];
    if (file) {
      const text = file.size > mostBytes ? "" : await file.text().catch(() => null);
      act("openFile", file.name, file.size, text);
    }
  };
  input.click();
}

/** Does what is to be done once. */
function carryOut(effects: Effects, scene: LabScene): void {
  if (effects.code !== null) {
    editor.fill(effects.code, effects.undoable);
  }
  if (scene.bench) {
    editor.describe(scene.bench.code);
  }
  if (effects.line > 0) {
    editor.goTo(effects.line);
  }
  if (effects.focus) {
    document.querySelector<HTMLElement>(`[data-id="${effects.focus}"]`)?.focus();
  }
  if (effects.chooseFile) {
    chooseFile(scene.mostCodeBytes);
  }
  if (effects.download) {
    saveFile(effects.download.name, effects.download.text);
  }
  if (effects.announcement) {
    const line = Object.assign(document.createElement("p"), { textContent: effects.announcement });
    document.querySelector("#page > [aria-live]")?.replaceChildren(line);
  }
}

/** Goes to where the address bar points. The games are another program, so they need a reload. */
function followAddress(): void {
  if (inLab()) {
    act("follow", [...new URLSearchParams(location.hash.split("?").slice(1).join("?"))]);
  } else {
    location.reload();
  }
}

/** Gives a game against the bot an entry in the tab's history, so that Back leaves only the game. */
function noteDuel(playing: boolean): void {
  if (playing && history.state !== "duel") {
    history.pushState("duel", "");
  } else if (!playing && history.state === "duel") {
    history.replaceState(null, "");
    history.back();
  }
}

/** Runs the lab in an element, unless its C++ cannot be fetched. */
export async function openLab(root: HTMLElement): Promise<boolean> {
  const code = await fetchLab().catch(() => undefined);
  if (!code) {
    return false;
  }
  const presenter = await LabModule.of(code, shelf);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  document.adoptedStyleSheets = [sheet];
  const runner = new Runner(act);
  let shown: LabScene | undefined;
  connect((action, ...values) => {
    const scene = (shown = presenter.act(action, ...values));
    noteDuel(Boolean(scene.bench?.duel));
    document.title = scene.title;
    render(<LabPage scene={scene} />, root);
    carryOut(scene.effects, scene);
    runner.follow(scene);
  });
  followAddress();
  addEventListener("hashchange", followAddress);
  addEventListener("popstate", () => {
    if (shown?.bench?.duel) {
      act("press", "back");
    }
  });
  for (const event of ["storage", "focus", "pageshow"]) {
    addEventListener(event, () => act("wake"));
  }
  addEventListener("beforeunload", (event) => {
    if (shown?.unsaved) {
      event.preventDefault();
    }
  });
  return true;
}
