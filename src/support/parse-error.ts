/** A process may load both builds of the library, each with its own class. This marks the errors of either. */
const MARK = /* @__PURE__ */ Symbol.for('flatlife.ParseError');

/** Text that cannot be read as a pattern or a rule. The message ends with the place. */
export class ParseError extends Error {
  /** Always `'ParseError'`. */
  override readonly name = 'ParseError';
  /** What is wrong, without the place. */
  readonly reason: string;
  /** The line of the fault, from 1. */
  readonly line: number;
  /** The column of the fault, from 1. */
  readonly column: number;

  constructor(reason: string, line: number, column: number) {
    super(`${reason} (line ${line}, column ${column})`);
    this.reason = reason;
    this.line = line;
    this.column = column;
    Object.defineProperty(this, MARK, { value: true });
  }

  /** True for a `ParseError` from `import` or from `require`. A subclass tests its own instances as usual. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the class on the right of instanceof, which may be a subclass
    return isInstance(value, this);
  }
}

/** This lies outside the class, because the bundler renames a class that refers to itself, and errors show their class. */
function isInstance(value: unknown, of: unknown): boolean {
  return of === ParseError ? MARK in Object(value) : Function.prototype[Symbol.hasInstance].call(of, value);
}
