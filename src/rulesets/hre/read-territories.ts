import { foldedWords, slugOf } from '../../engine/words';
import { type CsvRow, CsvTable } from '../../platform/csv/csv-table';
import { ELECTORS, isRich, tagsOf, type Territory, VALUE_KINDS } from './rules/cards';
import { mayHold } from './rules/hands';
import { HAND_SIZE } from './rules/state';
import { RELEASED_WAR, THE_SIX } from './rules/thirty-years-war/war';
import { leaningsOf } from './rules/war';

const WAR = { material: RELEASED_WAR };
const RELIGIONS = RELEASED_WAR.faiths.map(({ id }) => id);
const TROOPS = ['mercenary', 'dutch', 'french', 'polish', 'saxon', 'spanish', 'swedish', 'turkish'];

const REQUIRED = ['id', 'name', 'religions', 'value', 'value_kind', 'victory_points', 'troops', 'elector'];
const OPTIONAL = [
  'source_name',
  'state',
  'location',
  'original_owner',
  'historical_holder',
  'historical_influence',
  'pro',
  'anti',
  'cities',
  'tags',
  'region',
  'votes_as',
  'latitude',
  'longitude',
];

/** Words that stand beside territories' ids in options, votes and transfers. */
const RESERVED = ['dismiss', 'emperor', 'pile'];
const MAX_NAME = 60;
const MAX_VALUE = 99;

/** Reads the built-in table or an organizer's copy of it. `otherCards` are those of the other decks. */
export function readTerritories(
  csv: string,
  otherCards: readonly { id: string; name: string }[],
): Territory[] {
  const sheet = new CsvTable(csv, REQUIRED, OPTIONAL);
  const taken = new Map([
    ...RESERVED.map((id) => [id, 'the campaign itself'] as const),
    ...otherCards.map(({ id }) => [id, 'a card of another deck'] as const),
  ] as [string, string][]);
  const names = new Map(otherCards.map(({ name }) => [nameKey(name), 'a card of another deck']));
  const territories = sheet.rows.map((row) => {
    const territory = readRow(row);
    const user = taken.get(territory.id);
    if (user) row.fault('id', `"${territory.id}" is already used by ${user}.`);
    else if (territory.id) taken.set(territory.id, `row ${row.number}`);
    const namesake = names.get(nameKey(territory.name));
    if (namesake) row.fault('name', `"${territory.name}" is already the name of ${namesake}.`);
    else if (territory.name) names.set(nameKey(territory.name), `row ${row.number}`);
    if (territory.votesAs && !territory.elector) row.fault('votes_as', 'Only an elector votes.');
    checkOwners(row, territory);
    return territory;
  });
  checkTable(sheet, territories);
  sheet.refuseIfFaulty();
  return territories;
}

/** Names that differ only in case, accents or punctuation count as one. */
function nameKey(name: string): string {
  return foldedWords(name).join(' ') || name;
}

function readRow(row: CsvRow): Territory {
  for (const column of ['religions', 'value_kind', 'troops']) {
    if (row.list(column).length === 0) row.fault(column, 'It must not be empty.');
  }
  const written = row.required('id', MAX_NAME);
  const id = slugOf(written);
  if (written && !id) row.fault('id', `"${written}" has no letter from a to z and no digit.`);
  const state = row.text('state', MAX_NAME) || null;
  return {
    id,
    name: row.required('name', MAX_NAME),
    sourceName: row.text('source_name', MAX_NAME) || null,
    state,
    region: row.text('region', MAX_NAME) || state || 'Other lands',
    location: row.text('location') || null,
    ...readPosition(row),
    religions: [...new Set(row.someOf('religions', RELIGIONS))],
    value: row.integer('value', 0, MAX_VALUE),
    valueKind: row.oneOf('value_kind', VALUE_KINDS) ?? 'plain',
    victoryPoints: row.integer('victory_points', 0, MAX_VALUE),
    troops: row.oneOf('troops', TROOPS) ?? 'mercenary',
    elector: row.flag('elector'),
    votesAs: row.oneOf('votes_as', RELIGIONS),
    originalOwner: row.oneOf('original_owner', THE_SIX),
    historicalHolder: row.oneOf('historical_holder', THE_SIX),
    historicalInfluence: row.oneOf('historical_influence', THE_SIX),
    pro: row.someOf('pro', leaningsOf(WAR)),
    anti: row.someOf('anti', leaningsOf(WAR)),
    cities: row.list('cities'),
    tags: row.someOf('tags', tagsOf(WAR)),
  };
}

/** Both cells or neither. */
function readPosition(row: CsvRow): Pick<Territory, 'position'> {
  if (!row.text('latitude') && !row.text('longitude')) return {};
  return {
    position: { latitude: row.decimal('latitude', -90, 90), longitude: row.decimal('longitude', -180, 180) },
  };
}

function checkOwners(row: CsvRow, territory: Territory): void {
  const { valueKind, originalOwner, historicalHolder, historicalInfluence } = territory;
  if ((valueKind === 'home' || valueKind === 'reserve') && !row.text('original_owner')) {
    row.fault('original_owner', `A ${valueKind} territory needs the power that it belongs to.`);
  }
  if (historicalHolder && historicalInfluence) {
    row.fault('historical_influence', 'A territory that starts in a hand cannot also be influenced.');
  }
  const reserveOf = valueKind === 'reserve' ? originalOwner : null;
  if (reserveOf && historicalHolder && historicalHolder !== reserveOf) {
    row.fault('historical_holder', `A reserve can only be held by its own power, ${reserveOf}.`);
  }
  if (reserveOf && historicalInfluence) row.fault('historical_influence', 'A reserve cannot be influenced.');
  const owners = {
    original_owner: reserveOf,
    historical_holder: historicalHolder,
    historical_influence: historicalInfluence,
  };
  for (const [column, power] of Object.entries(owners)) {
    if (power && !mayHold(WAR, power, territory)) {
      row.fault(column, `${power} is Catholic, and the territory is tagged never-catholic.`);
    }
  }
}

function checkTable(sheet: CsvTable, territories: Territory[]): void {
  const electors = territories.filter((territory) => territory.elector).length;
  if (electors !== ELECTORS) {
    sheet.fault(`The column elector must mark exactly ${ELECTORS} territories; it marks ${electors}.`);
  }
  for (const power of THE_SIX) {
    const reserves = sheet.rows.filter(
      (_, index) => territories[index]?.valueKind === 'reserve' && territories[index].originalOwner === power,
    );
    for (const row of reserves.slice(1)) row.fault('value_kind', `${power} already has a reserve.`);
  }
  const needed = THE_SIX.length * HAND_SIZE;
  const ordinary = territories.filter(
    (each) => each.valueKind !== 'reserve' && !isRich(each) && !each.tags.includes('never-catholic'),
  ).length;
  if (ordinary < needed) {
    sheet.fault(
      `Dealing takes at least ${needed} territories that are not rich, reserves or never-catholic; there are ${ordinary}.`,
    );
  }
}
