/** A value as an error message shows it: short, and on one line. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 100 ? `${value.slice(0, 100)}…` : value);
  if (typeof value === 'bigint') return `${value}n`;
  return Object(value) === value ? `a value of type ${(value as object).constructor?.name ?? 'Object'}` : String(value);
}

export function wrongKind(name: string, value: unknown, wanted: string): TypeError {
  return new TypeError(`${name} is ${describe(value)}; it takes ${wanted}`);
}

export function badValue(name: string, value: unknown, wanted: string): RangeError {
  return new RangeError(`${name} is ${describe(value)}; it takes ${wanted}`);
}

export function checkInteger(
  name: string,
  value: unknown,
  least = -Number.MAX_SAFE_INTEGER,
  most = Number.MAX_SAFE_INTEGER,
): number {
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most) return value as number;
  throw (typeof value === 'number' ? badValue : wrongKind)(name, value, `a whole number from ${least} to ${most}`);
}

export function checkText(name: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw wrongKind(name, value, 'a string');
}

export function checkFlag(name: string, value: unknown): boolean {
  if (typeof value === 'boolean') return value;
  throw wrongKind(name, value, 'true or false');
}

export function checkChoice<Choice extends string>(name: string, value: unknown, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw (typeof value === 'string' ? badValue : wrongKind)(name, value, `one of ${choices.join(', ')}`);
}

/** Refuses anything but an object whose keys are all `known`, so that a misspelling never becomes a default. */
export function checkOptions(owner: string, options: unknown, known: readonly string[]): void {
  if (typeof options !== 'object' || !options || Array.isArray(options)) {
    throw wrongKind(`the options of ${owner}`, options, `an object with ${known.join(', ')}`);
  }
  // `includes` is a call out of optimised code, which shows in the step of a small board.
  for (const key in options) {
    let index = 0;
    while (index < known.length && known[index] !== key) index++;
    if (index === known.length)
      throw new TypeError(`${owner} has no option ${describe(key)}; it takes ${known.join(', ')}`);
  }
}

/** True for a `Uint8Array` of any realm: a frame's or a test runner's fails `instanceof`. */
export function isBytes(value: unknown): value is Uint8Array {
  if (value instanceof Uint8Array) return true;
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === 'Uint8Array';
}

/** A file's content, with a bare buffer as its bytes. */
export function checkTextOrBytes(name: string, value: unknown): string | Uint8Array {
  if (typeof value === 'string' || isBytes(value)) return value;
  if (Object.prototype.toString.call(value) === '[object ArrayBuffer]') return new Uint8Array(value as ArrayBuffer);
  throw wrongKind(name, value, 'a string or bytes');
}

export function checkCallback(name: string, value: unknown): void {
  if (value !== undefined && typeof value !== 'function') throw wrongKind(name, value, 'a function');
}

/** A count of generations of any size. */
export function checkBigCount(name: string, value: unknown): bigint {
  if (typeof value === 'bigint' && value >= 0n) return value;
  if (Number.isSafeInteger(value) && (value as number) >= 0) return BigInt(value as number);
  const refuse = typeof value === 'number' || typeof value === 'bigint' ? badValue : wrongKind;
  throw refuse(name, value, 'a whole number, 0 or more (from 2^53 on, as a bigint)');
}
