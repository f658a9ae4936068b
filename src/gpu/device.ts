// A WebGPU device as one simulation uses it. WebGPU seldom throws: it reports errors later, to whoever asked, and a lost
// device goes on pretending to work. This turns both into rejections.

/** The specification's flags. Its globals for them are missing in Node, unless the caller installs them. */
export const USAGE = { mapRead: 1, copySource: 4, copyTarget: 8, uniform: 64, storage: 128 } as const;
export const STAGE = { fragment: 2, compute: 4 } as const;
const MAP_READ = 1;

const ERROR_KINDS: readonly GPUErrorFilter[] = ['validation', 'internal', 'out-of-memory'];
/** A failed read may be reported before the loss that caused it. This is how long to wait for that, in milliseconds. */
const LOSS_DELAY = 1000;
/** Indices are signed 32-bit numbers, and a device may allow more than they reach. */
const MAX_BYTES = 2 ** 32;

/** `size` bytes of a buffer, from `start` on. */
export type Region = readonly [buffer: GPUBuffer, start: number, size: number];

export class Gpu {
  readonly #buffers: GPUBuffer[] = [];

  constructor(
    readonly device: GPUDevice,
    private readonly ownsDevice = false,
  ) {}

  /** The platform's GPU, with buffers as large as it allows. */
  static async request(): Promise<Gpu> {
    const adapter = await globalThis.navigator?.gpu?.requestAdapter({ powerPreference: 'high-performance' });
    if (!adapter) {
      throw new Error(
        `WebGPU ${globalThis.navigator?.gpu ? 'offers no adapter' : 'is absent'} here; a page needs HTTPS or localhost, ` +
          'and Node needs the option device; or use createSimulation',
      );
    }
    const { maxBufferSize, maxStorageBufferBindingSize } = adapter.limits;
    return new Gpu(
      await adapter.requestDevice({ requiredLimits: { maxBufferSize, maxStorageBufferBindingSize } }),
      true,
    );
  }

  /** Throws if a shader cannot be given a buffer of this size. */
  checkSize(what: string, bytes: number): void {
    const { limits } = this.device;
    const name =
      limits.maxBufferSize < limits.maxStorageBufferBindingSize ? 'maxBufferSize' : 'maxStorageBufferBindingSize';
    if (bytes <= Math.min(limits[name], MAX_BYTES)) return;
    const limit = limits[name] < MAX_BYTES ? `this device's ${name} is ${limits[name]}` : `the most is ${MAX_BYTES}`;
    throw new RangeError(
      `${what} takes a buffer of ${bytes} bytes, and ${limit}; use createSimulation, or a device with higher limits`,
    );
  }

  /** A buffer with this content, or of so many zero bytes. It lasts until `close`. */
  createBuffer(what: string, content: ArrayBufferView | number, usage: number = USAGE.storage): GPUBuffer {
    const bytes = typeof content === 'number' ? content : content.byteLength;
    this.checkSize(what, bytes);
    // An array that is bound must have at least one element.
    const buffer = this.device.createBuffer({
      label: what,
      size: Math.max(bytes, 4),
      usage: usage | USAGE.copyTarget | (usage === USAGE.storage ? USAGE.copySource : 0),
    });
    this.#buffers.push(buffer);
    if (typeof content !== 'number') this.write(buffer, content);
    return buffer;
  }

  write(buffer: GPUBuffer, content: ArrayBufferView): void {
    // Deno crashes on a write of nothing.
    if (content.byteLength) this.device.queue.writeBuffer(buffer, 0, content as ArrayBufferView<ArrayBuffer>);
  }

  /** Calls `work` at once, and rejects if WebGPU objects to anything in it. The scopes never catch the caller's own errors. */
  async checked<Result>(work: () => Result): Promise<Result> {
    let result: Result;
    let errors: Promise<GPUError | null>[];
    for (const kind of ERROR_KINDS) this.device.pushErrorScope(kind);
    try {
      result = work();
    } finally {
      // Some implementations reject these once the device is lost, which the next read reports.
      errors = ERROR_KINDS.map(() => this.device.popErrorScope().catch(() => null));
    }
    const error = (await Promise.all(errors)).find((each) => each);
    if (error) throw new Error(`the GPU refused its work: ${error.message}`, { cause: error });
    return result;
  }

  /**
   * Submits what `encode` records, and gives the regions that it names as they are afterwards, end to end. A read is the
   * only proof that a device has done its work, so every submission ends in one. Buffers from `temporary` last until then.
   */
  async submit(
    encode: (encoder: GPUCommandEncoder, temporary: Gpu['createBuffer']) => readonly Region[],
  ): Promise<ArrayBuffer> {
    const own = new Gpu(this.device);
    try {
      const copy = await this.checked(() => {
        const encoder = this.device.createCommandEncoder();
        const regions = encode(encoder, own.createBuffer.bind(own));
        const copy = own.createBuffer(
          'a copy',
          regions.reduce((total, [, , size]) => total + size, 0),
          USAGE.mapRead,
        );
        let at = 0;
        for (const [buffer, start, size] of regions) {
          encoder.copyBufferToBuffer(buffer, start, copy, at, size);
          at += size;
        }
        // Even an empty copy is used, so that reading it waits for the submission.
        if (!at) encoder.clearBuffer(copy);
        this.device.queue.submit([encoder.finish()]);
        return copy;
      });
      await copy.mapAsync(MAP_READ).catch((failure) => this.#explain(failure));
      return copy.getMappedRange().slice(0);
    } finally {
      own.close();
    }
  }

  async #explain(failure: unknown): Promise<never> {
    const loss = await Promise.race([
      this.device.lost,
      new Promise<void>((resolve) => setTimeout(resolve, LOSS_DELAY)),
    ]);
    if (!loss) throw failure;
    throw new Error(`the GPU device was lost (${loss.reason})${loss.message && `: ${loss.message}`}`, { cause: loss });
  }

  close(): void {
    for (const buffer of this.#buffers) buffer.destroy();
    if (this.ownsDevice) this.device.destroy();
  }
}
