import { PGlite } from '@electric-sql/pglite';

// Each start of the embedded database asks for 128 MB, which makes V8 collect the whole heap. That
// takes longer than the start itself, so a closed database's memory is wiped and given to the next.

const PAGE_BYTES = 2 ** 16;
const spare: WebAssembly.Memory[] = [];

WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
  construct(Memory, [limits]) {
    const index = spare.findIndex(
      ({ buffer }) => buffer.byteLength === limits.initial * PAGE_BYTES,
    );
    if (index < 0) return new Memory(limits);
    const [memory] = spare.splice(index, 1);
    new Uint8Array(memory.buffer).fill(0);
    return memory;
  },
});

const { close } = PGlite.prototype;
PGlite.prototype.close = async function () {
  await this.waitReady;
  const { wasmMemory } = this.Module;
  await close.call(this);
  spare.push(wasmMemory);
};
