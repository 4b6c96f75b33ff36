import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname, join } from 'node:path';
import { CardRegistry, type CardRule } from './rules/decks/card-rules';
import { createHreRuleset } from './rules/ruleset';

export const CARD_FOLDERS = ['decks/events', 'decks/intrigues', 'thirty-years-war/events'].map((folder) =>
  join(__dirname, 'rules', folder),
);

const load = createRequire(__filename);

function rulesIn(file: string): CardRule[] {
  const exported = (load(file) as { default?: CardRule | CardRule[] }).default;
  if (!exported)
    throw new Error(`${file} must have a card's rule, or a list of them, as its default export.`);
  return [exported].flat();
}

/** Reads every card's file in these folders. It stands outside rules/, which may not use the file system. */
export function loadCardRules(folders: readonly string[]): CardRegistry {
  // The cards are .js files in dist/ and .ts files under jest, as this file is.
  const extension = extname(__filename);
  const files = folders.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => extname(name) === extension)
      .sort()
      .map((name) => join(folder, name)),
  );
  return new CardRegistry(files.flatMap(rulesIn));
}

export const CARD_RULES = loadCardRules(CARD_FOLDERS);

export const hre = createHreRuleset(CARD_RULES);
