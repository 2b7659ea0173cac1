// The way from a control to the presenters.
import type { Actions, Browser, Moment, Scene } from "./protocol";
import type { Reply, Request, ToWorker } from "./worker/messages";

let worker: Worker | undefined;
let shown: Scene | undefined;
const unanswered: Request[] = [];
const busy = document.getElementById("busy") as HTMLElement;
let slowTimer: number | undefined;

/** Marks whether any action is unanswered, and says so once that has lasted a while. */
function showWaiting(): void {
  const waiting = busy.toggleAttribute("data-waiting", unanswered.length > 0);
  if (waiting) {
    slowTimer ??= window.setTimeout(() => (busy.textContent = shown?.menu.busy ?? ""), 400);
  } else {
    clearTimeout(slowTimer);
    slowTimer = undefined;
    busy.textContent = "";
  }
}

/** The date on the player's own calendar, as `YYYY-MM-DD`. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The minutes until that date changes, rounded up. */
export function minutesLeft(): number {
  return Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
}

/** What the page runs in. Chromium claims to be WebKit too, but only it names `Chrome`. */
function browser(): Browser {
  if (!/Mac OS X.*AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent)) {
    return "other";
  }
  return matchMedia("(display-mode: standalone)").matches ? "homeScreen" : "safari";
}

/** Sends an action, with what the player could see, so that a late one can be dropped. */
function send(action: keyof Actions, values: unknown[], file?: ArrayBuffer): void {
  const moment: Moment = {
    today: today(),
    milliseconds: Date.now(),
    screen: shown?.window.screen ?? "home",
    dialog: shown?.frame.dialog?.number ?? 0,
    minutesLeft: minutesLeft(),
    browser: browser(),
  };
  const request = { moment, action, values, file };
  unanswered.push(request);
  showWaiting();
  worker?.postMessage({ request } satisfies ToWorker, file ? [file] : []);
}

/** Passes on one thing that the player has done. */
export function act<Name extends keyof Actions>(action: Name, ...values: Actions[Name]): void {
  send(action, values);
}

/** Whether any action of a name is still unanswered. */
export function awaits(action: keyof Actions): boolean {
  return unanswered.some((request) => request.action === action);
}

/** Imports a file, which is not read if it is too large. */
export async function importFile(file: File, mostBytes: number): Promise<void> {
  try {
    send("importFile", [file.size], file.size > mostBytes ? undefined : await file.arrayBuffer());
  } catch {
    act("reportUnreadable", file.name);
  }
}

/** Notes the scene that later actions are answers to. */
export function noteShown(scene: Scene): void {
  shown = scene;
}

/** Sends actions to a Worker from now on. Each reply comes with its action, and those behind it. */
export function connect(
  presenters: Worker,
  answered: (reply: Reply, action: keyof Actions | undefined, waiting: (keyof Actions)[]) => void,
): void {
  worker = presenters;
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    const action = unanswered.shift()?.action;
    showWaiting();
    answered(
      data,
      action,
      unanswered.map((request) => request.action),
    );
  };
}
