import { z } from 'zod';
import { battleAtTable } from '../../../../engine/battle-commands';
import { defineCommand } from '../../../../engine/game';
import type { Side } from '../../../../engine/outcome';
import { illegal } from '../../../../engine/refusal';
import { count, type Of, shape, texts } from '../../../../engine/shapes';
import { countOf, listOf } from '../../../../engine/words';
import { type Territory, territoryOf } from '../cards';
import { overlay, type Prices, type Settings, UNIT_TYPES, type UnitType } from '../settings';
import type { HreGame, HrePosition } from '../state';
import { battleOf, sideOf } from './battle';
import { countsOf, UNIT_NAMES, Units, unitsFrom } from './units';
import { type HreBattleView, viewBattle } from './view';

export interface PriceLine {
  unit: UnitType;
  name: string;
  price: number;
}

export function priceList(prices: Prices): PriceLine[] {
  return UNIT_TYPES.map((unit) => ({
    unit,
    name: UNIT_NAMES[unit],
    price: prices[unit],
  }));
}

type ArmyList = Partial<Pick<Settings, 'armySize' | 'baseArmy'>> & { prices?: Partial<Prices> };

/** Rules 2.8 and 12.1: the organizer changes the prices and the base army. */
export const setPrices = defineCommand(
  'set-prices',
  (game: HreGame, { prices, armySize, baseArmy }: ArmyList) => {
    const { settings } = game.state;
    settings.prices = overlay(settings.prices, prices ?? {});
    settings.armySize = armySize ?? settings.armySize;
    settings.baseArmy = baseArmy ?? settings.baseArmy;
    const list = priceList(settings.prices).map(({ name, price }) => `${name.toLowerCase()} ${price}`);
    const army = settings.baseArmy || settings.armySize;
    game.log('prices', `The organizer sets the prices: ${list.join(', ')}. Base army: ${army}`);
  },
);

/** Troop points that buy only one type of unit, and the territories that give them. */
export interface Earmarked {
  points: number;
  from: string;
}

export interface Purse {
  allowed: number;
  eliteInfantry: Earmarked;
  lightCavalry: Earmarked;
}

export const Spending = shape('HreSpendingDto', {
  units: z.array(Units).describe('On top of the base army.'),
  points: count(4).describe('What they cost.'),
  allowed: count(7).describe("The side's troop points."),
  faults: texts().describe('Each limit that they break.'),
});
export type Spending = Of<typeof Spending>;

/** Rules 2.5 and 2.6: a side's troop points, and those of them that the Swiss and Transylvania give. */
export function purseOf(position: HrePosition, battle: HreBattleView, side: Side): Purse {
  const lands = (battle.armies?.[side].cards ?? []).filter(
    ({ deck, points }) => deck === 'territory' && points > 0,
  );
  const earmarked = (tag: Territory['tags'][number]): Earmarked => {
    const cards = lands.filter(({ id }) => territoryOf(position, id).tags.includes(tag));
    return {
      points: cards.reduce((sum, card) => sum + card.points, 0),
      from: listOf(cards.map((card) => card.name)),
    };
  };
  return {
    allowed: battle.troopPoints?.[side] ?? 0,
    eliteInfantry: earmarked('elite-infantry'),
    lightCavalry: earmarked('light-cavalry'),
  };
}

/** Rule 12.2: what a side's chosen units cost, and each limit that they break. */
export function spendingOf(position: HrePosition, battle: HreBattleView, side: Side): Spending {
  const { prices } = position.state.settings;
  const units = battle.bought?.[side] ?? [];
  const counts = countsOf(units);
  const { allowed, eliteInfantry: swiss, lightCavalry: horse } = purseOf(position, battle, side);
  const horseUsed = Math.min(horse.points, counts.lightCavalry);
  const swissUsed = Math.min(swiss.points, counts.eliteInfantry * prices.eliteInfantry);
  const listPrice = units.reduce((sum, { type, count }) => sum + count * prices[type], 0);
  // Each of Transylvania's points buys a whole unit.
  const points = listPrice - horseUsed * (prices.lightCavalry - 1);

  const faults: string[] = [];
  if (points > allowed) {
    const cost = countOf(points, 'point');
    faults.push(
      `These troops cost ${cost}, and there ${allowed === 1 ? 'is' : 'are'} only ${allowed} to spend: ${points - allowed} too many.`,
    );
  }
  const free = allowed - swiss.points - horse.points;
  const rest = points - swissUsed - horseUsed;
  if (rest > free) {
    const room = `Other troops may cost ${countOf(free, 'point')}, and these cost ${rest}.`;
    if (swissUsed < swiss.points) faults.push(`${swiss.from} supplies only elite infantry. ${room}`);
    if (horseUsed < horse.points) faults.push(`${horse.from} supplies only light cavalry. ${room}`);
  }
  return { units, points, allowed, faults };
}

function refuseRepeats(units: Units[]): void {
  const twice = units.find(({ type }, index) => units.findIndex((each) => each.type === type) < index);
  if (twice)
    throw illegal(
      'repeated-entry',
      `${UNIT_NAMES[twice.type]}: this type is given twice.`,
      undefined,
      'units',
    );
}

/** Rule 12.2. Recording a choice is optional, so one that breaks a limit is kept, and shown with its faults. */
export const spendTroopPoints = defineCommand(
  'spend-troop-points',
  (game: HreGame, input: { battle: string; units: Units[] }): Spending => {
    const battle = battleOf(game, battleAtTable(game, input.battle).id);
    const side = sideOf(battle, game.seat);
    refuseRepeats(input.units);
    battle.bought = {
      attacker: [],
      defender: [],
      ...battle.bought,
      [side]: unitsFrom(countsOf(input.units)),
    };
    return spendingOf(game, viewBattle(game, battle), side);
  },
  { public: true },
);
