// Records an Arcade body's movement for Hangtime, one row per physics step. Press L to download it.
const KEYS = {
  left: ["LEFT", "A"],
  right: ["RIGHT", "D"],
  up: ["UP", "W"],
  down: ["DOWN", "S"],
  jump: ["SPACE", "Z", "C"],
  dash: ["SHIFT", "X"],
};

/** @param {Phaser.Types.Physics.Arcade.GameObjectWithDynamicBody} player */
export function recordMovement({ scene, body }) {
  const keyboard = scene.input.keyboard;
  if (!keyboard) throw new Error("The Hangtime logger needs the keyboard.");
  const columns = Object.keys(KEYS);
  const keys = Object.values(KEYS).map((names) => names.map((name) => keyboard.addKey(name, false)));
  const [up, jump] = [columns.indexOf("up"), columns.indexOf("jump")];
  const rows = [["time", "x", "y", ...columns].join()];
  let held = columns.map(() => false);
  let upJumps = true;
  let time = 0;

  // A scene reads its keys in update(), and the next frame's steps act on them.
  function readKeys() {
    held = keys.map((column) => column.some((key) => key.isDown));
    upJumps &&= !held[jump];
    held[jump] ||= upJumps && held[up];
  }

  function addRow(elapsed = 1 / scene.physics.world.fps) {
    time += elapsed;
    rows.push([time.toFixed(6), body.x + body.width / 2, body.bottom, ...held.map(Number)].join());
  }

  body.updateFromGameObject();
  addRow(0);
  scene.physics.world.on("worldstep", addRow);
  scene.events.on("postupdate", readKeys);
  scene.events.once("shutdown", () => scene.events.off("postupdate", readKeys));
  keyboard.on("keydown-L", () => {
    const href = URL.createObjectURL(new Blob([rows.join("\n") + "\n"]));
    Object.assign(document.createElement("a"), { href, download: "recording.csv" }).click();
  });
}
