/** A program's tables, end to end, as a shader finds them in the buffer `data`. */
export class Data {
  readonly #parts: [start: number, bytes: Uint8Array][] = [];
  #words = 0;

  /** Gives the word at which these numbers start. Those narrower than a word are packed, lowest first. */
  add(numbers: Uint8Array | Uint16Array | Int32Array | readonly number[]): number {
    const { buffer, byteOffset, byteLength } = ArrayBuffer.isView(numbers) ? numbers : Int32Array.from(numbers);
    const start = this.#words;
    this.#parts.push([start, new Uint8Array(buffer, byteOffset, byteLength)]);
    this.#words += Math.ceil(byteLength / 4);
    return start;
  }

  toBytes(): Uint8Array {
    const all = new Uint8Array(4 * this.#words);
    for (const [start, bytes] of this.#parts) all.set(bytes, 4 * start);
    return all;
  }
}
