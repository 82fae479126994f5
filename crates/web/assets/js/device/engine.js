// The engine on the device. It runs in a worker, so that a long search freezes nothing.

import { randomNumber, Refusal } from "../api.js";
import { lang, t } from "../words.js";

/** @import { Answerer } from "../api.js" */

/** @returns {{ ask: Answerer, isDead: () => boolean }} */
function start() {
  const worker = new Worker("worker.js", { type: "module" });
  /** @type {Map<number, { resolve: (reply: Awaited<ReturnType<Answerer>>) => void, reject: (why: Error) => void }>} */
  const waiting = new Map();
  let asked = 0;
  let isDead = false;
  // An engine that could not be loaded, or has crashed, is of no more use.
  const giveUp = () => {
    isDead = true;
    worker.terminate();
    for (const { reject } of waiting.values()) reject(new Refusal({ message: t("engine-failed") }));
  };
  worker.onerror = giveUp;
  worker.onmessage = ({ data: { id, status, json } }) => {
    if (status === 500) return giveUp();
    waiting.get(id)?.resolve({ status, answer: JSON.parse(json) });
    waiting.delete(id);
  };
  /** @type {Answerer} */
  const ask = ({ method, route, query = {}, body = "" }) =>
    new Promise((resolve, reject) => {
      const id = ++asked;
      waiting.set(id, { resolve, reject });
      const request = { route: `${method} ${route}`, query: JSON.stringify(query), body };
      worker.postMessage({ id, ...request, lang, entropy: randomNumber() });
    });
  return { ask, isDead: () => isDead };
}

/** @type {ReturnType<typeof start> | null} */
let engine = null;

/** @type {Answerer} */
export function askEngine(request) {
  if (!engine || engine.isDead()) engine = start();
  return engine.ask(request);
}
