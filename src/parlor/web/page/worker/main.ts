// A Worker.
//
// Outline:
// 1. It is given the compiled code, and makes its own instance.
// 2. The first Worker fetches what an action needs, makes it, commits, and only then answers.
// 3. The second does jobs, and is ended when its job is no longer wanted.
import { Core } from "./core";
import { Database } from "./database";
import type { Reply, Request, ToWorker } from "./messages";

const database = new Database();
let core: Core;
let address = "";
let started = false;
let queue = Promise.resolve();

/** Makes an action in one transaction, and says whether it saved anything. If storage fails, play goes on unsaved. */
async function perform(request: Request): Promise<boolean> {
  let made = false;
  try {
    for (let needs = core.lacks(request); needs; needs = core.lacks(request)) {
      core.learn(await database.fetch(needs));
    }
    const changes = core.act(request);
    made = true;
    if (changes.games.length > 0) {
      await database.commit(changes);
    }
    return changes.games.length > 0;
  } catch (error) {
    if (!(error instanceof DOMException)) {
      throw error;
    }
    core.fail(...(await database.giveUp(error)));
    if (!made) {
      core.act(request);
    }
    return false;
  } finally {
    database.release();
  }
}

/** Answers a request. After the first, it loads the rest of the history while the player looks. */
async function answer(request: Request): Promise<void> {
  const first = !started;
  started = true;
  if (first) {
    core.start(address, request.moment.today);
  }
  if (request.file) {
    core.attach(request.file);
  }
  const saved = await perform(request);
  postMessage({ scene: core.look(), saved } satisfies Reply);
  if (first) {
    await perform({ moment: request.moment, action: "prepare", values: [] });
  }
}

/** Deals with one message from the page. */
async function receive(message: ToWorker): Promise<void> {
  if ("code" in message) {
    core = await Core.of(message.code, message.plays);
    if (message.catalogue) {
      core.speak(message.catalogue);
    }
    address = message.address;
  } else if ("job" in message) {
    postMessage(core.work(message.job));
  } else {
    await answer(message.request);
  }
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  // A rejected promise would not reach the page, but a reported error does.
  queue = queue.then(() => receive(data)).catch(reportError);
};
