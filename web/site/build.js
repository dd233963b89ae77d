// node site/build.js CORE.wasm FOLDER: writes the page there, with what lets it do without a server.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { PNG } from "pngjs";

/** The server's policy, which a static host does not send, and leave to run WebAssembly and frame closed.html. */
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; font-src 'self'; " +
  "connect-src 'self'; worker-src 'self'; frame-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";

const source = (path) => fileURLToPath(new URL(path, import.meta.url));
const [core, folder] = process.argv.slice(2).map((path) => resolve(path));
const read = (name) => readFileSync(join(folder, name));
const hashOf = (bytes) => createHash("sha256").update(bytes).digest();
const scripts = { bundle: true, minify: true, logLevel: "error", target: "es2022", outdir: folder };

/** It is built beside the module, where the bundler may leave its scraps. */
function writePage() {
  const page = join(core, "../page");
  execFileSync(process.execPath, [source("../build.js"), page, source("page/main.tsx")], { stdio: "inherit" });
  rmSync(folder, { recursive: true, force: true });
  cpSync(page, folder, { recursive: true });
}

function writeCore() {
  buildSync({
    ...scripts,
    format: "esm",
    entryPoints: { core: source("core/worker.ts"), sqlite: source("core/sqlite.ts") },
  });
  buildSync({ ...scripts, bundle: false, target: "es5", entryPoints: [source("start.js")], tsconfigRaw: {} });
  const copies = {
    "core.wasm": core,
    "book.bin": source("../../src/connect4/book.bin"),
    "network.bin": source("../../src/connect4/search/network.bin"),
    "sqlite3.wasm": source("../node_modules/@sqlite.org/sqlite-wasm/dist/sqlite3.wasm"),
    "closed.html": source("closed.html"),
    "manifest.json": source("manifest.json"),
  };
  for (const [name, path] of Object.entries(copies)) copyFileSync(path, join(folder, name));
}

/** The page's icon with large pixels, in the middle of a square, from which a phone cuts its own shape. */
function writeIcon(size) {
  const icon = PNG.sync.read(read("icon.png"));
  const large = new PNG({ width: size, height: size });
  const scale = Math.floor((0.7 * size) / icon.width);
  const margin = (size - scale * icon.width) / 2;
  const ground = Buffer.from(`${JSON.parse(read("manifest.json")).background_color.slice(1)}ff`, "hex");
  for (let pixel = 0; pixel < size * size; ++pixel) {
    const [x, y] = [pixel % size, Math.floor(pixel / size)].map((place) => Math.floor((place - margin) / scale));
    const start = 4 * (y * icon.width + x);
    const isDrawn = x >= 0 && x < icon.width && icon.data[start + 3] > 0;
    large.data.set(isDrawn ? icon.data.subarray(start, start + 4) : ground, 4 * pixel);
  }
  writeFileSync(join(folder, `icon-${size}.png`), PNG.sync.write(large));
}

const namesUnder = (path) =>
  readdirSync(join(folder, path), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? namesUnder(`${path}${entry.name}/`) : [path + entry.name],
  );

function writeIndex(version) {
  const head = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icon-192.png">
    <title>`;
  const html = String(read("index.html"))
    .replace("<title>", head)
    .replace(/type="module" src="[./]*app.js"/, 'defer src="start.js"')
    .replaceAll(/\.(css|js)"/g, `.$1?${version}"`);
  writeFileSync(join(folder, "index.html"), html);
}

function writeServiceWorker(version) {
  const site = { version, files: {}, whenUsed: {} };
  for (const name of namesUnder("")) {
    site[name.startsWith("python/") ? "whenUsed" : "files"][name] = `sha256-${hashOf(read(name)).toString("base64")}`;
  }
  buildSync({ ...scripts, entryPoints: [source("offline/service-worker.ts")], define: { SITE: JSON.stringify(site) } });
}

writePage();
writeCore();
for (const size of [192, 512]) writeIcon(size);
const version = hashOf(Buffer.concat(namesUnder("").map(read))).toString("hex", 0, 6);
writeIndex(version);
writeServiceWorker(version);
