import { z } from 'zod';
import { battleAtTable } from '../../../engine/battle-commands';
import { defineCommand } from '../../../engine/game';
import { conflict, illegal } from '../../../engine/refusal';
import { count, Numeral, type Of, shape, text, texts, whole } from '../../../engine/shapes';
import { countOf, listOf } from '../../../engine/words';
import { forceOf, type ForceView, type PalatinateBattleView, viewBattle } from './battle-view';
import { idsOf } from './forces';
import { byId, Camp, type CountedTroop, type Material, type Troop } from './material';
import { areaName } from './names';
import { actorTitle, campOf } from './seats';
import { Contingent, type PalatinateGame, type Purchase } from './state';
import { rollTerrain } from './terrain';

export const FORCE_POINTS = 1000;
export const SHOT_PER_PIKE = 2;

const GARRISON_LISTS: Record<Camp, string> = { catholic: 'german-imperial', protestant: 'protestant-union' };

export const ArmyReview = shape('ArmyReviewDto', {
  points: whole(68),
  allowed: count(1000),
  contingents: z.array(Contingent.extend({ points: whole(68), allowed: count(1000) })),
  faults: texts().describe('Each limit that it breaks.'),
});
export type ArmyReview = Of<typeof ArmyReview>;

/** Rule 4.2: the lists of the leaders present, or with none the side's own. */
export function listsFor(material: Material, { side, leaders }: ForceView): string[] {
  if (leaders.length === 0) return [GARRISON_LISTS[side]];
  return [...new Set(leaders.map((id) => byId(material.leaders, id).list))];
}

/** Rule 4.2: a large battle has two forces a side, and twice the special units' troops. */
export function scaleOf(battle: { large: boolean }): number {
  return battle.large ? 2 : 1;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

function costOf(troop: Troop, { count, upgrades }: Purchase): number {
  return (
    troop.points * count + sum(upgrades.map((each) => byId(troop.upgrades!, each.id).points * each.count))
  );
}

function* troopFaults(troop: Troop, { count, upgrades }: Purchase): Generator<string> {
  if (count > (troop.most ?? Infinity))
    yield `${countOf(count, 'unit')} of ${troop.name}, and the most is ${troop.most}`;
  for (const bought of upgrades) {
    const upgrade = byId(troop.upgrades!, bought.id);
    // Rule 7: "up to half" rounds down.
    const most = upgrade.most === 'half' ? Math.floor(count / 2) : Math.min(count, upgrade.most ?? count);
    const rival = upgrades.find(({ id }) => id === upgrade.excludes);
    if (bought.count > most) {
      yield `"${upgrade.name}" for ${bought.count} of ${count} ${troop.name}, and the most is ${most}`;
    } else if (rival && bought.count + rival.count > count) {
      yield `no unit of ${troop.name} can be both ${upgrade.id} and ${rival.id}`;
    }
  }
}

function* listFaults(material: Material, { troops }: Contingent): Generator<string> {
  for (const purchase of troops) yield* troopFaults(byId(material.troops, purchase.id), purchase);
  const count = (arm: Troop['arm']): number =>
    sum(troops.filter(({ id }) => byId(material.troops, id).arm === arm).map((purchase) => purchase.count));
  if (count('shot') > count('pike') * SHOT_PER_PIKE) {
    yield `${countOf(count('shot'), 'unit')} of musketeers to ${count('pike')} of pikemen, and the most is ${SHOT_PER_PIKE} to each`;
  }
}

/** Rule 4.2: each force is 1,000 points from one list, or 500 from each of two. */
export function reviewArmy(
  material: Material,
  battle: { large: boolean },
  force: ForceView,
  army: Contingent[],
): ArmyReview {
  const lists = listsFor(material, force);
  const listName = (id: string): string => byId(material.lists, id).name;
  const faults = new Set<string>();
  const contingents = army.map((contingent) => {
    const allies = army.filter((each) => each.force === contingent.force).length;
    const allowed = allies > 1 ? FORCE_POINTS / 2 : FORCE_POINTS;
    const points = sum(contingent.troops.map((each) => costOf(byId(material.troops, each.id), each)));
    const causes = [...listFaults(material, contingent)];
    if (points > allowed)
      causes.unshift(`${points} points, and ${allies > 1 ? 'an allied half' : 'a force'} has ${allowed}`);
    if (!lists.includes(contingent.list))
      causes.unshift(`the leaders present allow only ${listOf(lists.map(listName))}`);
    const place = `${listName(contingent.list)}${contingent.force > 1 ? ', second force' : ''}`;
    for (const cause of causes) faults.add(`${place}: ${cause}.`);
    if (allies > 2) faults.add(`A force draws on one list or two, not ${allies}.`);
    if (contingent.force > scaleOf(battle)) faults.add('Only a large battle has a second force.');
    return { ...contingent, points, allowed };
  });
  const points = sum(contingents.map((contingent) => contingent.points));
  return { points, allowed: FORCE_POINTS * scaleOf(battle), contingents, faults: [...faults] };
}

export function bodyguardOf({ leaders, lists }: Material, leader: string): string {
  const { bodyguard, list } = byId(leaders, leader);
  return bodyguard ?? byId(lists, list).bodyguard;
}

/** Rule 4.2: a bodyguard for each leader, and each special unit's troops, which a large battle doubles. */
export function freeTroops(material: Material, battle: { large: boolean }, force: ForceView): CountedTroop[] {
  const guards = force.leaders.map((id) => bodyguardOf(material, id));
  const bodyguards = [...new Set(guards)].map((id) => {
    const { name, type, weapons, handToHand, shooting, morale, stamina, special } = byId(material.troops, id);
    const figures = { type, weapons, handToHand, shooting, morale, stamina, special };
    const count = guards.filter((each) => each === id).length;
    return { count, name: `Bodyguard: ${name}`, ...figures };
  });
  const specials = material.unitTypes.flatMap(({ id, troops }) => {
    const times = force.units.filter((unit) => unit.type === id).length * scaleOf(battle);
    return times > 0 ? troops.map((troop) => ({ ...troop, count: troop.count * times })) : [];
  });
  return [...bodyguards, ...specials];
}

export const EarlierArmy = shape('EarlierArmyDto', {
  ...ArmyReview.shape,
  side: Camp,
  battle: Numeral.describe('The battle that it was built for.'),
  title: text('Mosbach, Fall 1620'),
});
export type EarlierArmy = Of<typeof EarlierArmy>;

/**
 * The armies that a side built for other battles, cut to the lists and forces that this one allows, and reviewed
 * for it. `battles` are oldest first; the armies come newest first, and each only once.
 */
export function earlierArmies(
  material: Material,
  battles: PalatinateBattleView[],
  battle: PalatinateBattleView,
  camp: Camp,
): EarlierArmy[] {
  const force = forceOf(battle, camp);
  const lists = listsFor(material, force);
  const armies = new Map<string, EarlierArmy>();
  for (const { id, title, armies: built } of battles.toReversed()) {
    const army = built[camp].filter((each) => each.force <= scaleOf(battle) && lists.includes(each.list));
    const key = JSON.stringify(army);
    if (id === battle.id || army.length === 0 || armies.has(key)) continue;
    armies.set(key, { side: camp, battle: id, title, ...reviewArmy(material, battle, force, army) });
  }
  return [...armies.values()];
}

function requireAmong(given: string[], known: string[], what: string): void {
  for (const [index, id] of given.entries()) {
    if (given.indexOf(id) < index) {
      throw illegal('repeated-entry', `"${id}" is given twice among the ${what}.`, undefined, 'contingents');
    }
    if (!known.includes(id)) {
      const text = `"${id}" is not among the ${what}${known.length > 0 ? `: ${listOf(known)}` : ''}.`;
      throw illegal('unknown-entry', text, '4.2', 'contingents');
    }
  }
}

/** Refuses what is in no list, and drops lines of nought. Limits are not refused but reviewed. */
function tidyArmy(material: Material, army: Contingent[]): Contingent[] {
  return army.flatMap(({ force, list, troops }) => {
    const lists = army.filter((each) => each.force === force).map((each) => each.list);
    requireAmong(lists, idsOf(material.lists), 'army lists');
    const { name, troops: offered } = byId(material.lists, list);
    requireAmong(idsOf(troops), offered, `troops of the ${name} list`);
    const bought = troops.flatMap(({ id, count, upgrades }) => {
      const troop = byId(material.troops, id);
      requireAmong(idsOf(upgrades), idsOf(troop.upgrades ?? []), `upgrades of ${troop.name}`);
      const taken = upgrades
        .filter((each) => each.count > 0)
        .map((each) => ({ id: each.id, count: each.count }));
      return count > 0 || taken.length > 0 ? { id, count, upgrades: taken } : [];
    });
    return bought.length > 0 ? { force, list, troops: bought } : [];
  });
}

/** Rule 4.2. Building an army is optional, so one that breaks a limit is kept, and shown with its faults. */
export const buildArmy = defineCommand(
  'build-army',
  (game: PalatinateGame, input: { battle: string; contingents: Contingent[] }) => {
    const battle = byId(game.state.battles, battleAtTable(game, input.battle).id);
    const camp = campOf(game, game.seat);
    battle.armies[camp] = tidyArmy(game.material, input.contingents);
    return reviewArmy(game.material, battle, forceOf(viewBattle(game, battle), camp), battle.armies[camp]);
  },
  { public: true },
);

/** Rule 4.2: the players may fight a large battle. Its added sections are rolled once, and kept. */
export const setBattleSize = defineCommand(
  'set-battle-size',
  (game: PalatinateGame, input: { battle: string; large: boolean }) => {
    const battle = byId(game.state.battles, battleAtTable(game, input.battle).id);
    if (battle.large === input.large) return;
    if (battle.result) {
      throw conflict(
        'result-reported',
        'A result has been reported, so the size of the battle is settled.',
        '4.2',
      );
    }
    battle.large = input.large;
    const table = input.large ? 'a large battle, on 6 by 8 feet' : 'a standard battle, on 4 by 6 feet';
    game.log('battle-size', `${actorTitle(game)} makes ${areaName(game, battle.area)} ${table}.`, {
      data: { battle: battle.id, large: battle.large },
    });
    rollTerrain(game, battle);
  },
);
