// Runs the documented movement.ts under Vite, and replaces its export with the one in next/.
import { renameSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { createServer, createServerModuleRunner } from "vite";

const server = await createServer({
  root: "web",
  logLevel: "error",
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false },
});
const runner = createServerModuleRunner(server.environments.ssr, { hmr: { logger: false } });
const held: { jump_speed: number } = (await runner.import("/movement.ts")).default;
const isWatched = () =>
  Object.values(server.watcher.getWatched()).flat().includes("platformer_movement.ts");
while (!isWatched()) await setTimeout(20);

const before = held.jump_speed;
renameSync("next/platformer_movement.ts", "web/platformer_movement.ts");
while (held.jump_speed === before) await setTimeout(20);
console.log(before, held.jump_speed);
await runner.close();
await server.close();
