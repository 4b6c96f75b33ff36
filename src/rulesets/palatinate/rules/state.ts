import { z } from 'zod';
import { EXTRA_TERRAIN } from '../../../battle-outcome/rules/terrain';
import type { Dice } from '../../../dice/dice';
import { ReportedResult } from '../../../engine/battles';
import { defineStep, type Game, type Position, type StepKind, type StepRule } from '../../../engine/game';
import { bothSides } from '../../../engine/outcome';
import {
  between,
  checkedAgainst,
  count,
  flag,
  Numeral,
  type Of,
  shape,
  type Shape,
  slug,
  text,
  texts,
} from '../../../engine/shapes';
import {
  AreaId,
  bothCamps,
  byId,
  Camp,
  LeaderId,
  ListId,
  type Material,
  SeatId,
  TroopId,
  UnitTypeId,
} from './material';

/** Bounded, because turns are counted through to make the calendar and the map's history. */
export const TurnNumber = between(1, 99, 1);

export const HOLDS = ['wounds', 'crisis', 'mutiny', 'organizer'] as const;
export type Hold = (typeof HOLDS)[number];

/** A leader who has arrived. His `area` is null once he is lost. */
export const Leader = z.object({
  id: LeaderId,
  side: Camp,
  area: AreaId.nullable(),
  /** Why he cannot move, and in which turn. */
  held: z.object({ turn: TurnNumber, by: z.enum(HOLDS) }).optional(),
});
export type Leader = Of<typeof Leader>;

/** A special unit that has arrived. Its `area` is null while it is eliminated. */
export const Unit = z.object({
  id: slug('catholic-lifeguard-2'),
  type: UnitTypeId,
  side: Camp,
  area: AreaId.nullable(),
  /** The leader whom it last marched with or was bought for. Until then, it is with the one who brought it. */
  leader: LeaderId.optional(),
  /** The turn in which it was last bought as a replacement. */
  boughtIn: TurnNumber.optional(),
});
export type Unit = Of<typeof Unit>;

export const OrderStep = z.object({
  to: AreaId,
  units: z.array(slug('catholic-lifeguard-2')).describe('The units that march on this step.'),
});
export type OrderStep = Of<typeof OrderStep>;

export const Order = shape('OrderDto', { leader: LeaderId, steps: z.array(OrderStep) });
export type Order = Of<typeof Order>;

/** An order as it was carried out. */
export const March = Order.extend({
  from: AreaId,
  taken: count(1).describe('How many of its steps were made.'),
  byMachine: flag().describe('A machine power gave the order.').optional(),
}).refine(({ steps, taken }) => taken <= steps.length, 'More steps are taken than were ordered');
export type March = Of<typeof March>;

/** One camp's leaders and special units in one area. */
export const Force = z.object({
  side: Camp,
  area: AreaId,
  leaders: z.array(LeaderId),
  units: z.array(slug()),
});
export type Force = Of<typeof Force>;

export const Purchase = checkedAgainst(
  z.object({
    id: TroopId,
    count: count(2).describe('Units.'),
    upgrades: z.array(z.object({ id: slug('elite'), count: count(1).describe('Units.') })),
  }),
  ({ id, upgrades }, { troops }: Material) => {
    const offered = byId(troops, id).upgrades ?? [];
    const known = upgrades.every((bought) => offered.some((upgrade) => upgrade.id === bought.id));
    return known ? undefined : 'The troop has no such upgrade';
  },
);
export type Purchase = Of<typeof Purchase>;

/** The troops bought from one list, for the first or second of a side's 1,000-point forces. */
export const Contingent = shape('BoughtContingentDto', {
  force: between(1, 2, 1).describe('A large battle has a second force.'),
  list: ListId,
  troops: z.array(Purchase),
});
export type Contingent = Of<typeof Contingent>;

/** What one army has lost on the table. */
export const TickedUnits = shape('TickedUnitsDto', {
  units: texts().describe('Ids from its losses.'),
  otherPoints: count(0).describe('For units that are not listed, as when the army was not built here.'),
});
export type TickedUnits = Of<typeof TickedUnits>;

export const Battle = z.object({
  id: Numeral,
  area: AreaId,
  attacker: Force,
  defender: Force,
  large: flag(),
  /** A d6 for each section of the table. */
  terrain: z.array(between(1, 6)),
  extraTerrain: z.object({ tried: z.enum(EXTRA_TERRAIN), placed: flag() }).nullable(),
  garrisonRating: count()
    .nullable()
    .describe("The commander's rating, rolled for a defender with no leader."),
  armies: bothCamps(z.array(Contingent)),
  ticked: bothSides(TickedUnits).optional().describe('Once lost units are ticked off.'),
  result: ReportedResult.extend({ wounded: z.array(LeaderId) }).nullable(),
  /** How often a reported result has been replaced by another. */
  amendments: count().optional(),
  afterDraw: z.enum(['choosing', 'retreat', 'stay']).optional(),
});
export type Battle = Of<typeof Battle>;

export const Retreat = Force.extend({
  /** The battle that it leaves; stranded units have none. */
  battle: Numeral.optional(),
  to: AreaId.nullable(),
  /** No other retreat disputes `to`. */
  settled: flag(),
});
export type Retreat = Of<typeof Retreat>;

/** Who holds each area. */
const Control = checkedAgainst(z.record(text(), Camp), (control, { areas }: Material) => {
  const complete =
    Object.keys(control).length === areas.length && areas.every(({ id }) => Object.hasOwn(control, id));
  return complete ? undefined : 'These are not the areas of the map';
});

export const PHASES = ['orders', 'marches', 'battles', 'aftermath', 'over'] as const;

/** What the map shows. */
export const Board = z.object({
  turn: TurnNumber,
  phase: z.enum(PHASES),
  gold: bothCamps(count(1)),
  control: Control,
  leaders: z.array(Leader),
  units: z.array(Unit),
  marches: z.array(March).describe("The turn's orders, once carried out."),
});

export const PalatinateState = Board.extend({
  /** Saved orders, sorted by leader id. They are the only secret in the state. */
  orders: z.array(Order),
  battles: z.array(Battle),
  retreats: z.array(Retreat),
  battlesOpened: count(),
  /** The seats that this turn's orders phase does not wait for. */
  idleSeats: z.array(SeatId).optional(),
});
export type PalatinateState = Of<typeof PalatinateState>;

export type PalatinatePosition = Position<PalatinateState, Material>;
/** All that a rule of the map needs. A steward's view is one. */
export type MapPosition = Pick<PalatinatePosition, 'material' | 'state'>;
export type PalatinateGame = Game<PalatinateState, Material>;

/** A step with no arguments takes null, which survives JSON. */
export const NO_ARGS = z.null();

/** `defineStep` for this ruleset. */
export function step<A>(
  kind: string,
  args: Shape<A>,
  rule: StepRule<PalatinateState, Material, A>,
): StepKind<PalatinateState, Material, A> {
  return defineStep(kind, args, rule);
}

export function turnScope(turn: number): string {
  return `turn-${turn}`;
}

/** Each part of a turn has its own stream, so that the orders cannot shift the rolls for hunger. */
export function turnDice(game: PalatinateGame, part: 'event' | 'marches' | 'retreats' | 'hunger'): Dice {
  return game.dice(`${turnScope(game.state.turn)}/${part}`);
}
