import { Meter, measureJumps } from "../meter.ts";
import { startHeadless } from "./headless.ts";

const { Room, mismatch } = await import("./scene.ts");
if (mismatch()) {
  console.error(mismatch());
  process.exit(1);
}

const meter = new Meter();
const script = measureJumps(meter);
let finished = false;
const room = new Room(meter, () => {
  const { done, value } = script.next();
  finished = done === true;
  return value ?? { direction: 0, jump: false };
});
const game = await startHeadless(room);

// Frames that are no multiple of the tick, as on a real screen, but without waiting for them.
const frame = 1000 / 45;
for (let time = 0; !finished; time += frame) game.headlessStep(time, frame);
window.close();
