// The export is named after its preset: change both paths if yours is not "platformer".
import movement from "./platformer_movement.ts";

import.meta.hot?.accept("./platformer_movement.ts", (next) => {
  Object.assign(movement, next?.default);
});

export default movement;
