// The coder that packs the wasm of dist/takeaway.js. The build itself checks it on that wasm.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import test from "node:test";
import { wasmFile } from "../../scripts/bundling.js";
import { pack } from "../../scripts/pack-wasm.js";

const [encoder, decoder] = [wasmFile("encoder.wasm"), wasmFile("decoder.wasm")];
const noise = (outputLength) => createHash("shake128", { outputLength }).digest();

test("any bytes come back from the packer, and noise grows by less than a tenth", () => {
  const zeros = Buffer.alloc(100_000);
  for (const [file, most] of [
    [Buffer.alloc(0), 8],
    [Buffer.from([255]), 10],
    [zeros, 3000],
    // The model is sure, and then wrong.
    [Buffer.concat([zeros, noise(1000), zeros]), 8000],
    // One instruction whose number never ends.
    [Buffer.concat([Buffer.from([0x41]), Buffer.alloc(1000, 0x80)]), 100],
    [noise(100_000), 110_000],
  ]) {
    const { length } = pack(file, encoder, decoder);
    assert.ok(length <= most, `${file.length} bytes became ${length}`);
  }
});

test("a packer whose halves disagree stops the build", () =>
  assert.throws(() => pack(noise(100), encoder, encoder), /does not decode what it encoded/));

test("the packed wasm and its decoder are a quarter smaller than the deflated wasm", () =>
  assert.ok(wasmFile("takeaway.packed").length + decoder.length < 0.75 * wasmFile("takeaway.deflated").length));
