import type { Keys } from "./hero.ts";

const held = new Set<string>();
addEventListener("keydown", (event) => {
  held.add(event.code);
  if (event.code === "Space") event.preventDefault(); // it would scroll the page
});
addEventListener("keyup", (event) => held.delete(event.code));
addEventListener("blur", () => held.clear());

export function readKeys(): Keys {
  return {
    direction: Number(held.has("ArrowRight")) - Number(held.has("ArrowLeft")),
    jump: held.has("Space"),
  };
}

export function showStatus(text: string): void {
  document.querySelector("output")!.value = text;
}
