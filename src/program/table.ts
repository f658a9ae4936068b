import { countCases, type Program, sizesOf, type Table } from './program';

type Entries = Table['entries'];

const NO_DRAWS = /* @__PURE__ */ new Int32Array(0);

/** A table with no chance and no faults. */
export function plainTable(entries: Entries): Table {
  return { kind: 'table', entries, draws: NO_DRAWS, hasFaults: false };
}

/** The entries at which one digit is 0, if its other values give the same. Each of its values spans `span` entries. */
function withoutDigit(entries: Entries, size: number, span: number): Entries | undefined {
  const period = size * span;
  for (let start = 0; start < entries.length; start += period) {
    for (let at = start + span; at < start + period; at++) if (entries[at] !== entries[at - span]) return undefined;
  }
  return entries.slice(0, entries.length / size).map((_, i) => entries[Math.floor(i / span) * period + (i % span)]);
}

/** The same program without the inputs that make no difference, so that they are never computed. */
export function withoutIdleInputs(program: Program<Table>): Program<Table> {
  if (program.isBlock) return program;
  const sizes = sizesOf(program);
  let { entries } = program.body;
  const inputs = program.inputs.filter((_, input) => {
    const isOnlyOneLeft = entries.length === sizes[input];
    const fewer = isOnlyOneLeft ? undefined : withoutDigit(entries, sizes[input], countCases(sizes.slice(input + 1)));
    entries = fewer ?? entries;
    return !fewer;
  });
  return { ...program, inputs, body: { ...program.body, entries } };
}
