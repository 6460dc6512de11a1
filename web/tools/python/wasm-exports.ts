// Removes exports from a WebAssembly module, and leaves every other section as it is.
// The format is at https://webassembly.github.io/spec/core/binary/modules.html#export-section
const HEADER_BYTES = 8;
const EXPORT_SECTION = 7;

/** A number in LEB128: seven bits a byte, the lowest first. */
function encoded(number: number): Buffer {
  const [low, rest] = [number % 128, Math.floor(number / 128)];
  return rest ? Buffer.concat([Buffer.of(low + 128), encoded(rest)]) : Buffer.of(low);
}

export function keepingExports(wasm: Buffer, keeps: (name: string) => boolean): Buffer {
  let at = HEADER_BYTES;
  const byte = () => wasm.readUInt8(at++);
  function number(): number {
    const low = byte();
    return low < 128 ? low : low - 128 + 128 * number();
  }
  function sized(): Buffer {
    const size = number();
    at += size;
    return wasm.subarray(at - size, at);
  }

  while (byte() !== EXPORT_SECTION) sized();
  const before = wasm.subarray(0, at);
  number();
  const kept: Buffer[] = [];
  for (let left = number(); left > 0; left--) {
    const from = at;
    const name = sized().toString();
    // Its kind and its index.
    byte();
    number();
    if (keeps(name)) kept.push(wasm.subarray(from, at));
  }
  const section = Buffer.concat([encoded(kept.length), ...kept]);
  return Buffer.concat([before, encoded(section.length), section, wasm.subarray(at)]);
}
