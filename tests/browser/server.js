// The binary, serving a fresh database.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export async function serve(flags = [], variables = {}) {
  const folder = mkdtempSync(join(tmpdir(), "evenmatch-"));
  // Every test comes from the same address.
  const limits = ["--rate-limit", "0", "--max-visitor-leagues", "1000"];
  const options = ["--db", join(folder, "test.db"), "--quiet", ...limits, "--discord-url", "nowhere:", ...flags];
  let server;
  const launch = async (address) => {
    const stdio = ["ignore", "pipe", "inherit"];
    const env = { ...process.env, DISCORD_TOKEN: "", ...variables };
    server = spawn(process.env.EVENMATCH_BINARY, ["serve", "--listen", address, ...options], { stdio, env });
    return String(await once(server.stdout, "data")).match(/http:\/\/[\d.:]+/)[0];
  };
  const end = (signal) => {
    server.kill(signal);
    return once(server, "exit");
  };
  const url = await launch("127.0.0.1:0");
  return {
    url,
    /** As after a power cut: the same database, at the same address. */
    async restart() {
      await end("SIGKILL");
      await launch(new URL(url).host);
    },
    async stop() {
      await end();
      rmSync(folder, { recursive: true });
    },
  };
}
