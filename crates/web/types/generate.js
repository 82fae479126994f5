// Writes the API's types, from the OpenAPI document of the binary that EVENMATCH_BINARY names.

import { mkdirSync, writeFileSync } from "node:fs";
import openapiTypes, { astToString } from "openapi-typescript";
import { serve } from "../../../tests/browser/server.js";

const server = await serve();
try {
  const document = await (await fetch(`${server.url}/api/openapi.json`)).json();
  // A request may leave out whatever has a default.
  const types = await openapiTypes(document, { defaultNonNullable: false, emptyObjectsUnknown: true });
  mkdirSync("target/types", { recursive: true });
  writeFileSync("target/types/openapi.d.ts", astToString(types));
} finally {
  await server.stop();
}
