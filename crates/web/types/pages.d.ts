// The types that every page uses. Those of the API come from its OpenAPI document, by way of `npm run types`.

import type { components, paths } from "../../../target/types/openapi.js";

type Operation<M extends Method, R extends string> = `/api/v1${R}` extends keyof paths
  ? NonNullable<paths[`/api/v1${R}`][M]>
  : never;

type Content<T> = T extends { content: infer ByType }
  ? { [Type in keyof ByType]: Type extends "application/json" ? ByType[Type] : Blob | FormData }[keyof ByType]
  : never;

type JsonIn<T> = T extends { content: { "application/json": infer Json } } ? Json : null;

type Handlers<E> = {
  [Name in keyof HTMLElementEventMap as `on${Name}`]?:
    ((event: Targeted<HTMLElementEventMap[Name], E>) => unknown) | null;
};

declare global {
  type Schema<Name extends keyof components["schemas"]> = components["schemas"][Name];

  type Method = "get" | "post" | "put" | "patch" | "delete";

  /** The routes that take a method, without their common prefix. */
  type Route<M extends Method> = {
    [P in keyof paths]: P extends `/api/v1${infer R}` ? (paths[P][M] extends undefined ? never : R) : never;
  }[keyof paths];

  type Call<M extends Method, R extends string> = (Operation<M, R> extends { parameters: infer Given }
    ? Omit<Given, "header" | "cookie">
    : never) & {
    body?: Operation<M, R> extends { requestBody?: infer Body } ? Content<Body> : never;
    headers?: Record<string, string>;
  };

  type AnswerTo<M extends Method, R extends string> =
    Operation<M, R> extends { responses: infer ByStatus }
      ? JsonIn<ByStatus[keyof ByStatus & (200 | 201 | 204)]>
      : never;

  type League = AnswerTo<"get", "/leagues/{league}"> & { link: string; isOrganiser: boolean };

  type Rules = League["rule_set"];

  interface PageContext {
    session: AnswerTo<"get", "/session">;
    /** What follows the page's name in the address. */
    argument: string | undefined;
    /** Builds the page anew, with its header. */
    reload: () => Promise<void>;
  }

  interface LeagueContext extends PageContext {
    league: League;
    /** Shows a new name in the header, and leaves the page as it is. */
    retitle: (name: string) => void;
  }

  interface Store<State> {
    readonly state: State;
    update<Details extends unknown[]>(
      transition: (state: State, ...details: Details) => State,
      ...details: Details
    ): void;
  }

  interface Kept<Value> {
    load(): Value | null;
    save(value: Value): boolean;
  }

  type Child = Node | string | number | false | null | undefined | Child[];

  /** A heading, how to show a row's cell, and the classes of both. */
  type Column<Row> = readonly [heading: Child, cell: (row: Row) => Child, style?: string];

  type Targeted<E extends Event, Target> = E & { currentTarget: Target };

  type ElementOf<Selector extends string> = Selector extends `${infer Tag}.${string}`
    ? ElementOf<Tag>
    : Selector extends keyof HTMLElementTagNameMap
      ? HTMLElementTagNameMap[Selector]
      : HTMLElement;

  type Properties<E> = {
    [Name in Exclude<keyof E, `on${string}` | "style" | "list">]?: E[Name] | null;
  } & Handlers<E> & {
      /** Tells an element from its siblings, so that it is kept when they come, go or move. */
      key?: string | number | null;
      class?: string | false | null;
      style?: string;
      list?: string | null;
      scope?: string;
      [attribute: `${string}-${string}`]: string | number | boolean | null | undefined;
    };
}
