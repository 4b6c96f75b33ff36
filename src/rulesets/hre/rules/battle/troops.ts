import { bySide } from '../../../../battle-outcome/rules/verdict';
import { otherSide, type Side } from '../../../../engine/outcome';
import { type Territory, territoryOf } from '../cards';
import type { Battle, FieldedCard, HrePosition } from '../state';
import { BAN_APPLIES, isBanned } from '../thirty-years-war/events/ban-on-foreign-troops';
import { detachedPoints } from '../treaties/detachments';
import { type Power, powerName } from '../war';

type Yield = Pick<FieldedCard, 'points' | 'reason'>;

/** Rules 2.3 to 2.5. */
function byValueKind(position: HrePosition, battle: Battle, seat: Power, territory: Territory): Yield {
  const { id, value, valueKind, originalOwner, tags } = territory;
  const half = Math.ceil(value / 2);
  switch (valueKind) {
    case 'plain':
      return { points: value, reason: 'Its full value' };
    case 'home':
      return originalOwner === seat
        ? { points: value, reason: 'Home land, at its full value' }
        : {
            points: half,
            reason: `Half of ${value}, rounded up: it is ${powerName(position, originalOwner!)}'s home land`,
          };
    case 'reserve':
      return position.state.settings.halfReserves
        ? { points: half, reason: `A reserve, at half of ${value}` }
        : { points: value, reason: 'A reserve, at its full value' };
    case 'defensive':
      if (tags.includes('untargetable')) {
        return battle.defender === seat
          ? { points: value, reason: 'It fights because its holder defends' }
          : { points: 0, reason: 'It fights only when its holder defends' };
      }
      return battle.target === id
        ? { points: value, reason: 'It fights because it is the target' }
        : { points: 0, reason: 'It fights only when it is the target' };
  }
}

/** What a territory gives a player in this battle, and why. */
export function troopsFrom(position: HrePosition, battle: Battle, seat: Power, territory: Territory): Yield {
  if (isBanned(battle, territory)) return { points: 0, reason: BAN_APPLIES };
  const { points, reason } = byValueKind(position, battle, seat, territory);
  // Rules 2.5 and 2.6.
  if (points > 0 && territory.tags.includes('elite-infantry')) {
    return { points, reason: `${reason}; it supplies elite infantry` };
  }
  if (points > 0 && territory.tags.includes('light-cavalry')) {
    return { points, reason: `${reason}; each point buys one unit of light cavalry` };
  }
  return { points, reason };
}

/** Rule 9.3: 2 troop points for each city. */
export function wallsOf(territory: Territory): number {
  return 2 * territory.cities.length;
}

export function siegePoints(position: HrePosition, battle: Battle, side: Side): number {
  return battle.siege && side === 'defender' ? wallsOf(territoryOf(position, battle.target!)) : 0;
}

/** Rule 13.2: half of what a side fields less than its enemy, rounded down. Intrigues and walls do not count. */
function halfTheGap({ state }: HrePosition, { fielded }: Battle, side: Side): number {
  if (!state.settings.subsidies || !fielded) return 0;
  const total = (cards: FieldedCard[]): number => cards.reduce((sum, card) => sum + card.points, 0);
  return Math.max(0, Math.floor((total(fielded[otherSide(side)]) - total(fielded[side])) / 2));
}

/** Rules 13.2 and 13.8. */
export function subsidyOf(position: HrePosition, battle: Battle, side: Side): number {
  const forUnderdog = battle.underdog === battle[side] ? position.state.settings.underdogSubsidy : 0;
  return halfTheGap(position, battle, side) + forUnderdog;
}

/** Rule 4.7: a negated card gives no troops. */
export function pointsOf(card: FieldedCard): number {
  return card.negatedBy ? 0 : card.points;
}

export function troopPoints(position: HrePosition, battle: Battle): Record<Side, number> {
  return bySide((side) => {
    const fielded = (battle.fielded?.[side] ?? []).reduce((sum, card) => sum + pointsOf(card), 0);
    const added = siegePoints(position, battle, side) + subsidyOf(position, battle, side);
    // Rule 16.2: a contingent takes nothing from the base army.
    return Math.max(0, fielded + added + detachedPoints(position, battle, battle[side]));
  });
}
