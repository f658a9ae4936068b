// What a released entry declared that today's no longer does, as the TypeScript compiler sees it.
//
// Each released declaration is compiled under a new name beside today's, with every name that it mentions taken from
// today's. So it is judged alone, and an interface that gains a member does not upset the functions that take one.

import ts from 'typescript';

const OPTIONS = { strict: true, noEmit: true, types: [], lib: ['lib.es2022.d.ts'], module: ts.ModuleKind.Preserve };
const libraries = new Map();

const parse = (path, text) => ts.createSourceFile(path, text, ts.ScriptTarget.Latest);
const nameNodeOf = (statement) => statement.name ?? statement.declarationList?.declarations[0].name;

/** Declarations as source text in which each export `X` gives the pair of types `old_X` and `new_X`. */
function paired(released, entry) {
  const { statements } = parse('released.d.ts', released);
  const listed = statements.filter(ts.isExportDeclaration).flatMap((statement) => statement.exportClause.elements);
  const exported = new Set(listed.map(({ name }) => name.text));
  const pairs = new Map();
  const renamed = statements.map((statement) => {
    const nameNode = nameNodeOf(statement);
    const name = nameNode?.text;
    if (!exported.has(name))
      return ts.isExportDeclaration(statement) ? '' : released.slice(statement.pos, statement.end);
    const isType = ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement);
    const typeArguments = isType && statement.typeParameters ? `<${statement.typeParameters.map(() => 'any')}>` : '';
    const typeOf = (of) => (isType ? of + typeArguments : `typeof ${of}`);
    // A name that is both an interface and its constructor is judged as the interface, which comes first.
    if (!pairs.has(name))
      pairs.set(name, `type old_${name} = ${typeOf(`${name}_`)}; type new_${name} = ${typeOf(name)};`);
    return `${released.slice(statement.pos, nameNode.end)}_${released.slice(nameNode.end, statement.end)}`;
  });
  return { exported, text: [`import { ${[...exported]} } from '${entry}';`, ...renamed, ...pairs.values()].join('\n') };
}

function compile(texts, root) {
  const host = ts.createCompilerHost(OPTIONS);
  const { fileExists, getSourceFile } = host;
  host.fileExists = (path) => path in texts || fileExists(path);
  host.getSourceFile = (path, ...rest) => {
    if (path in texts) return parse(path, texts[path]);
    if (!libraries.has(path)) libraries.set(path, getSourceFile(path, ...rest));
    return libraries.get(path);
  };
  return ts.createProgram([root], OPTIONS, host);
}

/** How a type has lost something: a phrase for each loss. `flow` is which way its values go between us and a program. */
function* losses(checker, name, old, now, flow) {
  const fits = (from, to) => checker.isTypeAssignableTo(from, to);
  const mostParameters = (type) =>
    Math.max(
      0,
      ...type
        .getNonNullableType()
        .getCallSignatures()
        .map(({ parameters }) => parameters.length),
    );
  // A function that has dropped a parameter still fits the old type, though calls to it no longer compile.
  if (mostParameters(now) < mostParameters(old)) yield `${name} has lost a parameter`;
  else if ((flow !== 'out' && !fits(old, now)) || (flow !== 'in' && !fits(now, old))) yield `${name} has changed`;
}

function* lossesOfMembers(checker, name, old, now) {
  const isOptional = (member) => !!(member.flags & ts.SymbolFlags.Optional);
  for (const member of old.getProperties()) {
    const kept = now.getProperty(member.name);
    const isMethod = member.flags & ts.SymbolFlags.Method;
    const isReadonly = ts.getCombinedModifierFlags(member.declarations[0]) & ts.ModifierFlags.Readonly;
    const flow = isMethod ? 'out' : isReadonly ? 'both' : 'in';
    if (!kept) yield `${name}.${member.name} is gone`;
    else
      yield* losses(
        checker,
        `${name}.${member.name}`,
        checker.getTypeOfSymbol(member),
        checker.getTypeOfSymbol(kept),
        flow,
      );
  }
  if (!name.endsWith('Options')) return;
  const isNewlyRequired = (member) => !isOptional(member) && !old.getProperty(member.name);
  for (const member of now.getProperties().filter(isNewlyRequired)) yield `${name}.${member.name} is new and required`;
}

/** The losses from the `released` text to the `current` one, which is taken to be the file at `path`. */
export function lostDeclarations(released, current, path) {
  const { exported, text } = paired(released, path.replace(/\.d\.ts$/, '.js'));
  const root = path.replace(/\.d\.ts$/, '.released.d.ts');
  const program = compile({ [root]: text, [path]: current }, root);
  const checker = program.getTypeChecker();
  const exports = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path)));
  const { statements } = program.getSourceFile(root);
  const declared = (name) => statements.find((each) => nameNodeOf(each)?.text === name);

  return [...exported].flatMap((name) => {
    if (!exports.some((each) => each.name === name)) return [`${name} is gone`];
    const declaration = declared(`${name}_`);
    // A name that an entry only passes on is judged with the entry that declares it.
    if (!declaration) return [];
    const [old, now] = ['old', 'new'].map((age) => checker.getTypeAtLocation(declared(`${age}_${name}`).name));
    if (now.flags & ts.TypeFlags.Any) return [`${name} has changed`];
    if (ts.isInterfaceDeclaration(declaration)) return [...lossesOfMembers(checker, name, old, now)];
    return [...losses(checker, name, old, now, ts.isTypeAliasDeclaration(declaration) ? 'in' : 'out')];
  });
}
