import { capitalized, slugOf } from '../../../engine/words';
import type { CsvRow, CsvTable } from '../../../platform/csv/csv-table';
import { describeRows } from '../../../platform/csv/faults';
import { ELECTORS, isReserve, isRich, tagsOf, type Territory, VALUE_KINDS } from '../rules/cards';
import { mayHold } from '../rules/hands';
import { HAND_SIZE } from '../rules/state';
import { campOf, labelOf, type War } from '../rules/war';
import { campChoices, faithChoices, leaningChoices, MAX_NAME, powerChoices, Register } from './names';

const MAX_VALUE = 99;
const NEVER = 'never-';

/** `otherCards` are those of the other decks. */
export function readTerritories(
  table: CsvTable,
  war: War,
  otherCards: readonly { id: string; name: string }[],
  players: number,
): Territory[] {
  const register = new Register();
  for (const { id, name } of otherCards) register.reserve(id, 'a card of another deck', name);
  const hasRegions = table.rows.some((row) => row.has('region') || row.has('state'));
  const elsewhere = hasRegions ? 'Other lands' : capitalized(war.words.realm);
  const territories = table.rows.map((row) => {
    const territory = { ...register.enter(row, 'territory'), ...readRow(row, war, elsewhere) };
    if (territory.votesAs && !territory.elector) row.fault('votes_as', 'Only an elector votes.');
    checkOwners(row, territory);
    if (!table.hasFaultIn('faith', 'powers')) checkCamps(row, territory, war);
    return territory;
  });
  checkTable(table, territories, war);
  checkDeal(table, territories, players);
  return territories;
}

function readRow(row: CsvRow, war: War, elsewhere: string): Omit<Territory, 'id' | 'name'> {
  const [faiths, powers, leanings] = [faithChoices(war), powerChoices(war), leaningChoices(war)];
  const state = row.text('state', MAX_NAME) || null;
  const religions = row.references('religions', faiths);
  const value = row.integer('value', 0, MAX_VALUE);
  const valueKind = row.oneOf('value_kind', VALUE_KINDS) ?? 'plain';
  const scores = valueKind === 'plain' || valueKind === 'home';
  return {
    sourceName: row.text('source_name', MAX_NAME) || null,
    state,
    region: row.text('region', MAX_NAME) || state || elsewhere,
    location: row.text('location') || null,
    ...readPosition(row),
    religions: religions.length > 0 ? religions : war.faiths.map(({ id }) => id),
    value,
    valueKind,
    victoryPoints: row.optionalInteger('victory_points', 0, MAX_VALUE) ?? (scores ? value : 0),
    troops: row.slug('troops', MAX_NAME) || war.words.hiredTroops,
    elector: row.flag('elector'),
    votesAs: row.reference('votes_as', faiths),
    originalOwner: row.reference('original_owner', powers),
    historicalHolder: row.reference('historical_holder', powers),
    historicalInfluence: row.reference('historical_influence', powers),
    pro: row.references('pro', leanings),
    anti: row.references('anti', leanings),
    cities: row.list('cities'),
    tags: row.list('tags').flatMap((tag) => readTag(row, tag, war) ?? []),
  };
}

function readTag(row: CsvRow, tag: string, war: War): string | null {
  if (!slugOf(tag).startsWith(NEVER))
    return row.find('tags', tag, {
      kind: 'the tags',
      items: tagsOf({ material: war }).map((id) => ({ id })),
    });
  const camp = row.find('tags', slugOf(tag).slice(NEVER.length), campChoices(war));
  return camp && NEVER + camp;
}

/** Both cells or neither. */
function readPosition(row: CsvRow): Pick<Territory, 'position'> {
  if (!row.has('latitude') && !row.has('longitude')) return {};
  return {
    position: { latitude: row.decimal('latitude', -90, 90), longitude: row.decimal('longitude', -180, 180) },
  };
}

function checkOwners(row: CsvRow, territory: Territory): void {
  const { valueKind, originalOwner, historicalHolder, historicalInfluence } = territory;
  if ((valueKind === 'home' || valueKind === 'reserve') && !row.has('original_owner')) {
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
}

function checkCamps(row: CsvRow, territory: Territory, material: War): void {
  const owners = {
    original_owner: isReserve(territory) ? territory.originalOwner : null,
    historical_holder: territory.historicalHolder,
    historical_influence: territory.historicalInfluence,
  };
  for (const [column, power] of Object.entries(owners)) {
    if (!power || mayHold({ material }, power, territory)) continue;
    const camp = campOf({ material }, power)!;
    row.fault(column, `${power} is ${labelOf(camp)}, and the territory is tagged ${NEVER}${camp}.`);
  }
}

function checkTable(table: CsvTable, territories: Territory[], { powers }: War): void {
  const electors = table.rows.filter((_, index) => territories[index]!.elector).map(({ number }) => number);
  if (electors.length !== ELECTORS && electors.length > 0 && !table.hasFaultIn('elector')) {
    table.fault(
      `The column elector must mark exactly ${ELECTORS} territories, or none; it marks ${electors.length}, in ${describeRows(electors)}.`,
    );
  }
  for (const { id } of powers) {
    const reserves = table.rows.filter(
      (_, index) => isReserve(territories[index]!) && territories[index]!.originalOwner === id,
    );
    for (const row of reserves.slice(1)) row.fault('value_kind', `${id} already has a reserve.`);
  }
}

function checkDeal(table: CsvTable, territories: Territory[], players: number): void {
  const needed = players * HAND_SIZE;
  const ordinary = territories.filter(
    (each) => !isReserve(each) && !isRich(each) && !each.tags.some((tag) => tag.startsWith(NEVER)),
  ).length;
  if (ordinary < needed) {
    table.fault(
      `Dealing takes at least ${needed} territories of under 4 victory points that any power may hold, ${HAND_SIZE} for each of ${players} powers; there are ${ordinary}.`,
    );
  }
}
