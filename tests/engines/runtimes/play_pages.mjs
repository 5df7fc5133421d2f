// Usage: node play_pages.mjs FOLDER... Serves each folder with Vite on localhost, plays it in
// Chromium, and prints a report for each as JSON. HANGTIME_PICTURES names a folder for screenshots.
import { copyFileSync, existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { createServer } from "vite";

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const browser = await chromium.launch({
  executablePath: process.env.HANGTIME_CHROMIUM ?? onPath.find(existsSync),
  args: ["--disable-quic", "--enable-unsafe-swiftshader"],
});

/** Waits for an expression in the page to be true. */
const until = (page, expression) => page.waitForFunction(expression, null, { polling: 20 });

/** An example's game.ts exports its hero. The values of FOLDER-next replace its own as it runs. */
async function playExample(page, folder) {
  await page.evaluate(async () => {
    const { hero } = await import("/game.ts");
    Object.assign(window, { hero, heights: [], events: [] });
    const height = () => hero.state.position?.y ?? hero.state.height;
    const step = hero.step.bind(hero);
    let [floor, peak] = [height(), 0];
    hero.step = (input) => {
      step(input);
      peak = Math.max(peak, height() - floor);
      if (hero.state.landed) heights.push(peak);
      if (hero.state.grounded) [floor, peak] = [height(), 0];
    };
    hero.on("state", () => events.push(hero.state.move));
    for (const event of ["jumped", "dashed"]) hero.on(event, () => events.push(event));
  });
  const jump = async (count) => {
    await page.evaluate("hero.respawn()");
    await page.keyboard.down("Space");
    await until(page, `heights.length >= ${count}`);
    await page.keyboard.up("Space");
  };
  await jump(1);
  const speed = await page.evaluate("hero.values.jump_speed");
  const values = readdirSync(`${folder}-next`).find((name) => name.includes("_movement"));
  copyFileSync(join(`${folder}-next`, values), join(folder, "hero", values));
  await until(page, `hero.values.jump_speed !== ${speed}`);
  await jump(2);

  await page.keyboard.down("ArrowRight");
  await until(page, "hero.state.angle > 1 || hero.state.position?.x > 4 * (hero.values.body_height ?? 1)");
  return page.evaluate("({ heights, events, status: document.querySelector('output').value })");
}

/** The manual's page has only what it draws, so this watches the box that it draws last. */
async function playManualsPage(page) {
  await page.evaluate(() => {
    const { fillRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillRect = function (x, y, ...size) {
      window.box = { x, y };
      fillRect.call(this, x, y, ...size);
    };
  });
  const hold = async (keys, milliseconds) => {
    for (const key of keys) await page.keyboard.down(key);
    await page.clock.runFor(milliseconds);
    for (const key of keys) await page.keyboard.up(key);
    return page.evaluate("box");
  };
  const start = await hold([], 100);
  const dashed = await hold(["x"], 500);
  const atWall = await hold(["ArrowRight"], 1000);
  await hold(["ArrowRight", "Space"], 200);
  await hold(["ArrowRight"], 50);
  const offWall = await hold(["ArrowRight", "Space"], 150);
  return { dash: dashed.x - start.x, wall: atWall.x, wallJump: atWall.x - offWall.x };
}

const reports = {};
for (const folder of process.argv.slice(2)) {
  const options = { root: folder, cacheDir: ".vite", logLevel: "error", server: { host: "localhost" } };
  const server = await (await createServer(options)).listen();
  const page = await browser.newPage({ viewport: process.env.HANGTIME_PICTURES ? undefined : { width: 480, height: 270 } });
  page.on("pageerror", (error) => console.error(`${folder}: ${error.stack}`));
  const isExample = existsSync(join(folder, "game.ts"));
  if (!isExample) await page.clock.pauseAt(0); // its presses have to be timed
  await page.goto(server.resolvedUrls.local[0]);
  reports[folder] = await (isExample ? playExample : playManualsPage)(page, folder);
  if (process.env.HANGTIME_PICTURES) await page.screenshot({ path: join(process.env.HANGTIME_PICTURES, `${folder}.png`) });
  await page.close();
  await server.close();
}
await browser.close();
console.log(JSON.stringify(reports));
