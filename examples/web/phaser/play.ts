import { Meter } from "../meter.ts";
import { readKeys, showStatus } from "../page.ts";
import { view } from "../room.ts";
import { Room, mismatch } from "./scene.ts";

const meter = new Meter();
const game = new Phaser.Game({
  width: view.width,
  height: view.height,
  backgroundColor: "#1d2330",
  scene: new Room(meter, readKeys),
});
game.events.on("poststep", () => showStatus(mismatch() || `${meter}`));
