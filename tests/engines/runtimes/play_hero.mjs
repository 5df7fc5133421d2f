// Holds jump on an exported hero of any mode, in frames that are no multiple of its tick. Prints the
// highest that it was drawn.
import * as exported from "./hero/platformer_hero.js";

const { Action, Hero, todaysSeed } = exported;
const hero = new Hero(todaysSeed?.() ?? { spawn: [0, 0], solids: [[-99, -9, 198, 9]] });
let height = 0;
hero.readInput = () => Action.JUMP;
hero.on("landed", () => console.log(height));
for (let frame = 0; frame < 1001; frame++) {
  hero.update(1 / 1001);
  height = Math.max(height, hero.box?.bottom ?? hero.place.height);
}
