// The binary, serving a fresh database.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export async function serve(flags = []) {
  const folder = mkdtempSync(join(tmpdir(), "evenmatch-"));
  const place = ["--listen", "127.0.0.1:0", "--db", join(folder, "test.db")];
  // Every test comes from the same address.
  const limits = ["--rate-limit", "0", "--max-visitor-leagues", "1000"];
  const options = ["serve", ...place, "--quiet", ...limits, "--discord-url", "nowhere:", ...flags];
  const server = spawn(process.env.EVENMATCH_BINARY, options, { stdio: ["ignore", "pipe", "inherit"] });
  return {
    url: String(await once(server.stdout, "data")).match(/http:\/\/[\d.:]+/)[0],
    async stop() {
      server.kill();
      await once(server, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}
