// Starting `unriddle serve` on a free port, with a cache of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const { env } = process;
export const PROGRAM = env.UNRIDDLE_PROGRAM ?? `${env.CARGO_TARGET_DIR ?? "target"}/debug/unriddle`;

export async function startServer(...options) {
  const cache = mkdtempSync(join(tmpdir(), "unriddle-"));
  const port = options.includes("--port") ? [] : ["--port", "0"];
  const child = spawn(PROGRAM, ["serve", ...port, "--json", ...options], {
    env: { ...env, UNRIDDLE_CACHE: cache },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await once(createInterface(child.stdout), "line");
  const stop = async () => {
    if (child.kill()) await once(child, "exit");
    rmSync(cache, { recursive: true, force: true });
  };
  return { url: JSON.parse(line).url, child, cache, stop };
}
