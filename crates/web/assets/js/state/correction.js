// The form that corrects a match.

/**
 * Each choice is as its list gives it, and empty for no change.
 * @typedef {object} Form
 * @property {string} winner A team's index, or "draw".
 * @property {string} absent The id of someone who did not play.
 * @property {string} substitute The id of who did.
 * @property {string} note
 */

/** @type {Form} */
export const initial = { winner: "", absent: "", substitute: "", note: "" };

/** @type {(form: Form, fields: Partial<Form>) => Form} */
export const edit = (form, fields) => ({ ...form, ...fields });

/** @type {(form: Form) => boolean} */
export const lacksOnePlayer = (form) => (form.absent === "") !== (form.substitute === "");

/** @type {(form: Form) => Partial<Schema<"Correction">>} */
export function correctionOf({ winner, absent, substitute, note }) {
  return {
    ...(winner !== "" && { result: winner === "draw" ? "draw" : { winner: Number(winner) } }),
    ...(absent !== "" && { replace: [{ old: Number(absent), new: Number(substitute) }] }),
    note,
  };
}
