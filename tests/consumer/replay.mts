// replay WASM PRESET LEVEL SCRIPT TRACE: as replay.c, but the constants and rectangles come from
// the workbench's own files.
import { readFileSync, writeFileSync } from "node:fs";
import { Body, Hangtime } from "hangtime";

const [wasm, presetFile, levelFile, script, traceFile] = process.argv.slice(2);
const read = (path: string) => readFileSync(path, "utf8");
const hangtime = await Hangtime.load(readFileSync(wasm));
const preset = JSON.parse(read(presetFile));
const character =
  preset.mode === "tunnel"
    ? hangtime.runner(preset)
    : hangtime.body(preset, hangtime.world(JSON.parse(read(levelFile))));

const trace: number[] = [];
for (const line of read(script).split("\n")) {
  const [command, input] = line.split(" ");
  if (command === "spawn") character.spawn();
  if (command !== "step") continue;
  character.step(Number(input));
  if (character instanceof Body) {
    const { x, y, vx, vy } = character.state;
    trace.push(x, y, vx, vy);
  } else {
    const { angle, height, depth, hits } = character.state;
    trace.push(angle, height, depth, hits);
  }
}
writeFileSync(traceFile, Float64Array.from(trace));
