// The Leagues page's state: the new league's form, and why a backup was refused.

/** @typedef {{ name: string, game: string, restoreFailure: string }} State */

/** @type {State} */
export const initial = { name: "", game: "lol", restoreFailure: "" };

/** @type {(state: State, name: string) => State} */
export const setName = (state, name) => ({ ...state, name });

/** @type {(state: State, game: string) => State} */
export const setGame = (state, game) => ({ ...state, game });

/** @type {(state: State, restoreFailure: string) => State} */
export const setRestoreFailure = (state, restoreFailure) => ({ ...state, restoreFailure });
