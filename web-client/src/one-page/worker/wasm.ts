// The other side of server/page/exports.cpp.

import type { FromCore, ToCore } from "../messages";

interface Module {
  /** A new one whenever the memory has grown. */
  HEAPU8: Uint8Array;
  addFunction(
    callback: (...values: [number, number, number, number]) => void,
    type: string,
  ): number;
  _malloc(size: number): number;
  _free(address: number): void;
  _core_start(emit: number): void;
  _core_receive(address: number, headSize: number, bodySize: number): void;
}

/** Emscripten's script, which the build puts before this one. */
declare function instantiateCore(): Promise<Module>;

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

async function bytesOf(body: string | Blob): Promise<Uint8Array> {
  if (typeof body === "string") return encoder.encode(body);
  return new Uint8Array(await new Response(body).arrayBuffer().catch(() => new ArrayBuffer(0)));
}

/** Resolves with the way in, which takes one message at a time. */
export async function startCore(emit: (message: FromCore) => void) {
  const core = await instantiateCore();
  const read = (at: number, size: number) => decoder.decode(core.HEAPU8.subarray(at, at + size));
  core._core_start(
    core.addFunction((head, headSize, body, bodySize) => {
      emit({ ...JSON.parse(read(head, headSize)), body: read(body, bodySize) });
    }, "viiii"),
  );

  return async ({ body = "", ...fields }: ToCore) => {
    const [head, rest] = [encoder.encode(JSON.stringify(fields)), await bytesOf(body)];
    const address = core._malloc(head.length + rest.length);
    core.HEAPU8.set(head, address);
    core.HEAPU8.set(rest, address + head.length);
    core._core_receive(address, head.length, rest.length);
    core._free(address);
  };
}
