// Answers the page's calls with the engine. The other end is js/device/engine.js.

import load, { answer } from "./engine.js";

/** The engine refuses a far smaller file as too large, and the rest of one need not be read for that. */
const MOST_BYTES = 64_000_000;

/**
 * The first call begins it, so that a failure always has a call to answer.
 * @type {Promise<unknown> | undefined}
 */
let loaded;

/** @typedef {{ id: number, route: string, query: string, body: Blob | string, lang: string, entropy: number }} Call */

/** @param {MessageEvent<Call>} event */
self.onmessage = async ({ data: { id, route, query, body, lang, entropy } }) => {
  try {
    await (loaded ??= load());
    const bytes = new Uint8Array(await new Blob([body]).slice(0, MOST_BYTES).arrayBuffer());
    postMessage({ id, status: 200, json: answer(route, query, bytes, lang, entropy) });
  } catch (error) {
    // A refusal is thrown as JSON.
    if (typeof error === "string") return postMessage({ id, status: 400, json: error });
    console.error(error);
    postMessage({ id, status: 500 });
  }
};
