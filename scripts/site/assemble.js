// Puts the site and the single file together, from the linked modules and frontend/site.
// It is run by scripts/build-site, in the project's folder.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { bundle, page } from "./pages.js";
import { cutOutParts, withoutUnusedData } from "./parts.js";
import { withoutCustomSections } from "./sections.js";

const SITE = "out/site";
const SINGLE_FILE = "out/sankaskepp.html";
const MOST_BYTES = { printer: 4_000_000, scorer: 1_000_000, singleFile: 10_000_000 };

const [modulesFolder, profile] = process.argv.slice(2);
const isDebug = profile === "dev";

/** @param {string} file @param {string | Uint8Array} content */
function write(file, content) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

/** @param {string | Uint8Array} content */
function fingerprint(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}

/** @param {Uint8Array} bytes */
function gzip(bytes) {
  return gzipSync(bytes, { level: isDebug ? 1 : 9 });
}

/** @param {string} name */
function linked(name) {
  const file = `${modulesFolder}/${name}.wasm`;
  if (!fs.existsSync(file)) {
    console.error(`There is no ${file}. Run scripts/build-site without --no-compile.`);
    process.exit(1);
  }
  const module = fs.readFileSync(file);
  if (isDebug) return module;
  // Some libraries reach for a browser's clock or random numbers through wasm-bindgen, which is not there.
  for (const wanted of WebAssembly.Module.imports(new WebAssembly.Module(module))) {
    if (wanted.module !== "page") throw new Error(`${file} can reach ${wanted.name}, which no page provides`);
  }
  return withoutCustomSections(module);
}

/**
 * A name follows from the content, so a page never meets another release's module. The module is
 * gzipped here since a host may not do it, and also left plain for browsers that cannot unzip.
 * @param {string} name
 * @param {Uint8Array} module
 */
function publish(name, module) {
  const file = `modules/${name}-${fingerprint(module)}.wasm`;
  const gzipped = gzip(module);
  write(`${SITE}/${file}`, module);
  write(`${SITE}/${file}.gz`, gzipped);
  return { file, bytes: module.length, gzippedBytes: gzipped.length };
}

/** @param {Buffer} whole */
function publishPrinter(whole) {
  const { module, parts } = cutOutParts(whole);
  /** @type {Record<string, object>} */
  const partsByName = {};
  for (const { names, content, places } of parts) {
    const file = `modules/${names[0]}-${fingerprint(content)}.bin`;
    write(`${SITE}/${file}`, content);
    for (const name of names) partsByName[name] = { file, bytes: content.length, places };
  }
  return { ...publish("printer", module), parts: partsByName };
}

/** @param {string} what @param {number} bytes @param {number} most */
function reportSize(what, bytes, most) {
  const isOver = !isDebug && bytes > most;
  const limit = isDebug ? "" : `, ${isOver ? "which is OVER the limit of" : "of at most"} ${most / 1e6} MB`;
  console.log(`${what}: ${(bytes / 1e6).toFixed(2)} MB${limit}`);
  if (isOver) process.exitCode = 1;
}

const printer = withoutUnusedData(linked("printer"));
const scorer = linked("scorer");
const licences = ["NOTICE", "LICENSE-MIT", "LICENSE-APACHE"].map((file) => fs.readFileSync(file, "utf8")).join("\n\n");
const worker = await bundle("frontend/site/worker.js", { isDebug });

fs.rmSync(SITE, { recursive: true, force: true });
const modules = { printer: publishPrinter(printer), scorer: publish("scorer", scorer) };
const build = { isDebug, worker, modules };
write(`${SITE}/licences.txt`, `\ufeff${licences}`);
write(`${SITE}/index.html`, await page("index.html", { ...build, root: "./" }));
const scorePage = await page("score.html", { ...build, root: "../" });
write(`${SITE}/score/index.html`, scorePage);
const release = { isDebug, modules, root: "../", release: fingerprint(scorePage) };
write(`${SITE}/score/service-worker.js`, await bundle("frontend/site/scorer/service-worker.js", release));

const inlined = { printer: gzip(printer).toString("base64"), licences };
const singleFile = await page("single.html", { isDebug, worker }, inlined);
write(SINGLE_FILE, singleFile);

reportSize("The printer's module, gzipped", modules.printer.gzippedBytes, MOST_BYTES.printer);
reportSize("The scorer's module, gzipped", modules.scorer.gzippedBytes, MOST_BYTES.scorer);
reportSize(SINGLE_FILE, Buffer.byteLength(singleFile), MOST_BYTES.singleFile);
