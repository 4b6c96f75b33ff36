import { z } from 'zod';
import { bySide } from '../../../../battle-outcome/rules/verdict';
import { BattleView } from '../../../../engine/battles';
import { type BattleSetting, bothSides, type Side } from '../../../../engine/outcome';
import { count, type Of, shape, text, whole } from '../../../../engine/shapes';
import { nameCard, Named } from '../cards';
import { Battle, FieldedCard, type HrePosition, Spoil } from '../state';
import { detachmentsIn, lineOf } from '../treaties/detachments';
import { labelOf, Power, powerName } from '../war';
import { confirmersOf } from './result';
import { pointsOf, siegePoints, subsidyOf, troopPoints } from './troops';

const CardOnSheet = shape('HreFieldedCardDto', {
  ...FieldedCard.shape,
  points: whole(3).describe('After any negation.'),
  negatedBy: text('Saboteurs').nullable(),
});

const Origin = z.object({ origin: text('Mercenary'), points: whole(6) });

/** Rule 4.8: one side of the battle sheet. */
export const Army = shape('HreArmyDto', {
  cards: z.array(CardOnSheet),
  /** Rule 9.3. */
  walls: count(0).describe("For a besieged territory's cities."),
  /** Rule 13.2. */
  subsidy: count(2).optional().describe('For the side that fielded fewer troop points, if it got one.'),
  /** Rules 16.2, 16.6 and 16.8. */
  detachments: z.array(Origin).optional().describe('What contingents and perfidy add or take, if anything.'),
  origins: z.array(Origin),
});
export type Army = Of<typeof Army>;

export const HreBattleView = BattleView.extend({
  ...Battle.pick({ siege: true, underdog: true, ban: true, ground: true, terrain: true, bought: true }).shape,
  attacker: Power.meta({ description: 'A seat.', example: 'sweden' }),
  defender: Power.meta({ example: 'bavaria' }),
  target: Named.nullable(),
  armies: bothSides(Army).nullable().describe('Once the cards are revealed.'),
  troopPoints: bothSides(whole(9)).nullable().describe('From the `battle` phase on.'),
  offer: z.array(Named).describe('The territories on offer.'),
  spoils: z.array(shape('HreSpoilDto', { ...Spoil.shape, territory: Named })),
});
export type HreBattleView = Of<typeof HreBattleView>;

function armyOf(position: HrePosition, battle: Battle, side: Side, cards: FieldedCard[]): Army {
  const origins = new Map<string, number>();
  const add = (origin: string, points: number): void => {
    if (points !== 0) origins.set(origin, (origins.get(origin) ?? 0) + points);
  };
  for (const card of cards) add(labelOf(card.troops ?? ''), pointsOf(card));
  const walls = siegePoints(position, battle, side);
  add('City walls', walls);
  const subsidy = subsidyOf(position, battle, side);
  add('Subsidy', subsidy);
  const detachments = detachmentsIn(position, battle, battle[side]).map((each) => lineOf(position, each));
  for (const { origin, points } of detachments) add(origin, points);
  return {
    walls,
    ...(subsidy > 0 && { subsidy }),
    ...(detachments.length > 0 && { detachments }),
    cards: cards.map((card) => ({ ...card, points: pointsOf(card), negatedBy: card.negatedBy ?? null })),
    origins: [...origins].map(([origin, points]) => ({ origin, points })),
  };
}

export function viewBattle(position: HrePosition, battle: Battle): HreBattleView {
  const { id, phase, attacker, defender, fielded, result, siege, ban, ground, terrain, bought } = battle;
  const named = (territory: string): Named => nameCard(position, territory);
  const target = battle.target === null ? null : named(battle.target);
  const place = target ? ` ${siege ? 'at the siege of' : 'for'} ${target.name}` : '';
  return {
    id,
    title: `${powerName(position, attacker)} against ${powerName(position, defender)}${place}`,
    phase,
    attacker,
    defender,
    names: { attacker: powerName(position, attacker), defender: powerName(position, defender) },
    seats: { attacker: [attacker], defender: [defender] },
    // Wounds have no effect in this campaign.
    leaders: [],
    outcome: result?.outcome ?? null,
    result,
    confirmers: confirmersOf(position, battle),
    target,
    siege,
    ...(battle.underdog && { underdog: battle.underdog }),
    ban,
    armies: fielded && bySide((side) => armyOf(position, battle, side, fielded[side])),
    troopPoints: fielded && phase !== 'pre-battle' ? troopPoints(position, battle) : null,
    ground,
    terrain,
    bought,
    offer: battle.offer.map(named),
    spoils: battle.spoils.map((spoil) => ({ ...spoil, territory: named(spoil.territory) })),
  };
}

export function settingOf({ target, siege, troopPoints }: HreBattleView): BattleSetting {
  const place = target ? `${siege ? 'at the siege of' : 'in the battle for'} ${target.name}` : undefined;
  return { place, troopPoints };
}
