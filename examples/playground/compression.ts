const MAX_UNPACKED_BYTES = 2 ** 28;

export function pack(content: Blob, format: CompressionFormat): Promise<Blob> {
  return new Response(content.stream().pipeThrough(new CompressionStream(format))).blob();
}

/** Stops at the library's limit for a file, however small the packed data is. */
export async function unpack(packed: Blob, format: CompressionFormat): Promise<Blob> {
  const reader = packed.stream().pipeThrough(new DecompressionStream(format)).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= MAX_UNPACKED_BYTES; ) {
    const { value } = await reader.read().catch(() => {
      throw new Error('the packed data is damaged or cut short');
    });
    if (!value) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw new RangeError(`it unpacks to more than ${MAX_UNPACKED_BYTES} bytes`);
}
