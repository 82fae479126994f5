// Calls to the server. A failure is thrown with the server's own words.

import { lang, t } from "./words.js";

/** A body that is a file or a form goes as it is, and any other as JSON. */
export async function api(method, path, body, headers = {}) {
  const isJson = body !== undefined && !(body instanceof Blob || body instanceof FormData);
  const request = {
    method,
    headers: { "accept-language": lang, ...(isJson && { "content-type": "application/json" }), ...headers },
    body: isJson ? JSON.stringify(body) : body,
  };
  const response = await fetch(`api/v1${path}`, request).catch(() => {
    throw new Error(t("offline"));
  });
  const answer = response.status === 204 ? null : await response.json().catch(() => ({ message: t("offline") }));
  if (!response.ok) throw Object.assign(new Error(answer.message), { code: answer.code, remedy: answer.remedy });
  return answer;
}

/** Every item of a list of players, page after page. */
export async function everyone(path) {
  const first = await api("GET", path);
  while (first.players.length < first.total) {
    const { players } = await api("GET", `${path}${path.includes("?") ? "&" : "?"}offset=${first.players.length}`);
    if (players.length === 0) break;
    first.players.push(...players);
  }
  return first;
}

export const randomNumber = () => crypto.getRandomValues(new Uint32Array(1))[0];

let champions;
export async function championNames() {
  champions ??= new Map(Object.entries(await api("GET", "/champions")));
  return (name) => champions.get(name) ?? name;
}
