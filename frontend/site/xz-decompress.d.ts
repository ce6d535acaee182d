// The package is installed in scripts/site, where TypeScript does not look for it.
declare module "xz-decompress" {
  export class XzReadableStream extends ReadableStream<Uint8Array> {
    constructor(compressed: ReadableStream<Uint8Array> | null);
  }
}
