import 'reflect-metadata';
import { join } from 'node:path';
import ts from 'typescript';
import { SHARED_ENTRIES } from '../../src/engine/shared-entries';
import { RULESETS } from '../../src/rulesets';
import { SHARED_TOPICS } from '../../src/telling/chronicle.service';
import { entryFaults } from '../support/entry-kinds';

describe.each(RULESETS)('the kinds of entry of $rules.id', ({ rules, telling, material }) => {
  const kinds = { ...SHARED_ENTRIES, ...rules.entries };

  it('declare no shared kind again', () => {
    expect(Object.keys(rules.entries).filter((type) => type in SHARED_ENTRIES)).toEqual([]);
  });

  it("name only topics that the chronicle's filter offers", () => {
    const offered = [...telling.topics(material()), ...SHARED_TOPICS].map(({ id }) => id);
    const named = Object.values(kinds).flatMap(({ topics }) => topics);
    expect(named.filter((topic) => !offered.includes(topic))).toEqual([]);
  });

  it('concern whoever a `seat` or `seats` fact names', () => {
    const unmarked = Object.entries(kinds).filter(([, { data, parties }]) =>
      ['seat', 'seats'].some((fact) => fact in data && !parties.includes(fact)),
    );
    expect(unmarked.map(([type]) => type)).toEqual([]);
  });
});

it('the check of a log notices an undeclared kind, and a fact that is undeclared, missing or wrong', () => {
  const entries = [
    { type: 'gossip' },
    { type: 'terrain', data: { battle: '1', hand: ['spy-ring'] } },
    { type: 'terrain' },
    { type: 'terrain', data: { battle: 1 } },
    { type: 'terrain', data: { battle: '1' } },
  ];
  expect(entryFaults({ entries: {} }, entries)).toEqual([
    '"gossip" is not declared',
    expect.stringContaining('Unrecognized key'),
    expect.stringMatching(/received undefined[^]*battle/),
    expect.stringContaining('expected string, received number'),
  ]);
});

it('the compiler refuses an undeclared kind, and data that is not as declared', () => {
  const file = join(__dirname, 'wrong-entries.ts');
  const program = ts.createProgram([file], {
    strict: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.Node16,
    lib: ['lib.es2023.d.ts'],
    types: [],
  });
  const errors = program.getSemanticDiagnostics(program.getSourceFile(file));
  expect(errors.map(({ messageText }) => messageText)).toEqual([]);
});
