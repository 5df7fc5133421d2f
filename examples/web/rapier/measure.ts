import { measureJumps } from "../meter.ts";
import { meter, tick } from "./game.ts";

for (const keys of measureJumps(meter)) tick(keys);
