import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PRINTED_CARDS } from '../../../src/rulesets/hre/material';

const ROOT = join(__dirname, '../../..');

/** The war's own corner, and the games that are set in that war and no other. */
const ITS_OWN = /thirty-years-war|palatinate|lutzen|breitenfeld/;

const names = PRINTED_CARDS.powers.flatMap(({ id, name }) => [id, name]);
const POWER = new RegExp(`\\b(${names.join('|')})\\b`, 'i');

const COMMENT = /\/\*.*?\*\/|(?<!:)\/\/[^\n]*|\{\{!.*?\}\}/gs;
/** The API's description takes its examples from the usual war. They decide nothing, and no page shows them. */
const EXAMPLE =
  /\bexample:\s*(\{[^}]*\}|\[[^\]]*\]|'[^']*'|`[^`]*`|[A-Z_]+)|\b(text|texts|slug)\((\[[^\]]*\]|'[^']*')\)|@CsvTable\([^)]*\)|const EXAMPLE\w* = `[^`]*`/g;

it('no source or template outside the Thirty Years War’s corner names one of its powers', () => {
  const files = ['src', 'views']
    .flatMap((top) =>
      readdirSync(join(ROOT, top), { recursive: true }).map((file) => `${top}/${String(file)}`),
    )
    .filter((file) => /\.(ts|js|hbs|css|html)$/.test(file) && !ITS_OWN.test(file));
  const found = files.flatMap((file) => {
    const lines = readFileSync(join(ROOT, file), 'utf8')
      .replace(COMMENT, '')
      .replace(EXAMPLE, '')
      .split('\n');
    return lines.filter((line) => POWER.test(line)).map((line) => `${file}: ${line.trim().slice(0, 100)}`);
  });
  expect(files).toContain('src/rulesets/hre/rules/set-up.ts');
  expect(found).toEqual([]);
});
