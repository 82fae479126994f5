// Calls to the server, typed from its OpenAPI document. In the static app, the engine on the device answers them.

import { lang, t } from "./words.js";

/** A call that failed, in the server's own words. It has no code if no answer came. */
export class Refusal extends Error {
  /** @param {Partial<Schema<"Error">>} answer */
  constructor({ message, code, remedy, arguments: values }, status = 0) {
    super(message ?? t("offline"));
    this.code = code;
    this.remedy = remedy;
    this.cause = values?.cause;
    /** Whether the same request would be refused again. */
    this.isAboutInput = status >= 400 && status < 500 && ![408, 429].includes(status);
  }
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * The address of a route, as for a link that downloads.
 * @param {string} route
 * @param {{ path?: object, query?: object }} [parameters]
 */
export function addressOf(route, { path = {}, query = {} } = {}) {
  const filled = route.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(Reflect.get(path, name)));
  const given = Object.entries(query).filter(([, value]) => value !== null && value !== undefined);
  const pairs = given.flatMap(([name, value]) => [value].flat().map((item) => [name, String(item)]));
  return `api/v1${filled}${pairs.length > 0 ? "?" : ""}${new URLSearchParams(pairs)}`;
}

/**
 * @typedef {object} Request
 * @property {Method} method
 * @property {string} route
 * @property {object} [path]
 * @property {object} [query]
 * @property {Record<string, string>} headers
 * @property {Blob | FormData | string} [body]
 */

/**
 * Whatever answers the calls. It rejects with a `Refusal` if it cannot.
 * @typedef {(request: Request) => Promise<{ status: number, answer: any }>} Answerer
 */

/** @type {Answerer} */
async function overHttp({ method, route, headers, body, ...parameters }) {
  const noAnswer = () => Promise.reject(new Refusal({}));
  const request = { method: method.toUpperCase(), headers: { "accept-language": lang, ...headers }, body };
  const response = await fetch(addressOf(route, parameters), request).catch(noAnswer);
  return { status: response.status, answer: response.status === 204 ? null : await response.json().catch(noAnswer) };
}

let answerer = overHttp;

/** @param {Answerer} other */
export function answerWith(other) {
  answerer = other;
}

/**
 * A body that is a file or a form goes as it is, and any other as JSON.
 * @template {Method} M
 * @template {Route<M>} R
 * @param {M} method
 * @param {R} route
 * @param {Call<M, R>} [call]
 * @returns {Promise<AnswerTo<M, R>>}
 */
export async function api(method, route, call) {
  /** @type {{ path?: object, query?: object, body?: unknown, headers?: Record<string, string> }} */
  const { body, headers, ...parameters } = call ?? {};
  const isRaw = body === undefined || body instanceof Blob || body instanceof FormData;
  const { status, answer } = await answerer({
    method,
    route,
    ...parameters,
    headers: { ...(!isRaw && { "content-type": "application/json" }), ...headers },
    body: isRaw ? body : JSON.stringify(body),
  });
  if (status >= 300) throw new Refusal(answer, status);
  return answer;
}

/**
 * Every item of a list of players, page after page.
 * @template Item
 * @template {{ players: Item[], total: number }} List
 * @param {(offset: number) => Promise<List>} pageAt
 */
export async function allPages(pageAt) {
  const list = await pageAt(0);
  while (list.players.length < list.total) {
    const { players } = await pageAt(list.players.length);
    if (players.length === 0) break;
    list.players.push(...players);
  }
  return list;
}

/**
 * A league's players, as `{ players, total }`.
 * @param {number} league
 */
export const everyone = (league) =>
  allPages((offset) => api("get", "/leagues/{league}/players", { path: { league }, query: { offset } }));

export const randomNumber = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @type {Map<string, string> | undefined} */
let champions;

/** @returns {Promise<(name: string) => string>} */
export async function championNames() {
  const names = (champions ??= new Map(Object.entries(await api("get", "/champions"))));
  return (name) => names.get(name) ?? name;
}
