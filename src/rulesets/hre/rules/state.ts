import { z } from 'zod';
import { FEATURES } from '../../../battle-outcome/rules/terrain';
import { BATTLE_PHASES, ReportedResult } from '../../../engine/battles';
import type { Command, Game, Position } from '../../../engine/game';
import { bothSides } from '../../../engine/outcome';
import {
  between,
  checkedAgainst,
  count,
  flag,
  Numeral,
  type Of,
  shape,
  text,
  whole,
} from '../../../engine/shapes';
import { Units } from './battle/units';
import { CardId, DECKS, EventId, IntrigueId, LeaderId, type Material, Named, TerritoryId } from './cards';
import { Settings } from './settings';
import { Dealings, Diplomacy } from './treaties/treaty';
import { Alliance, isPower, MAX_POWERS, Power, Religion } from './war';

/** How many territories a player is dealt and refilled to, and how many cards they field. */
export const HAND_SIZE = 3;

/** An event card that calls an assembly. */
export const Motion = EventId;
export type Motion = string;

export const Contract = z.object({
  leader: LeaderId,
  /** These are among the employer's territories too. */
  fiefs: z.array(TerritoryId),
});
export type Contract = Of<typeof Contract>;

export const Player = z.object({
  seat: Power,
  territories: z.array(TerritoryId),
  /** Rule 2.10: secret. */
  intrigues: z.array(IntrigueId),
  contracts: z.array(Contract),
  influence: z.array(TerritoryId),
  /** Rule 3.3: out of the pile, and to join this hand after its first battle. */
  heldBack: z.array(TerritoryId),
  /** Rule 3.3. */
  firstTurn: z
    .enum(['defends', 'polish-war'])
    .nullable()
    .describe('The first-turn rule that still binds it.'),
  envoy: flag().describe('It has an envoy to send.'),
  /** Rule 9.1: it has targeted Nürnberg. */
  brokeSanctuary: flag(),
  alliance: Alliance.nullable(),
  /** Rule 10.1: taken off the score. */
  startingScore: whole(),
  record: shape('HreRecordDto', { won: count(3), drawn: count(1), lost: count(2) }),
  /** Rule 3.4: for a latecomer, the number of the last battle opened before they joined. */
  joinedAfter: count().optional(),
  dealings: Dealings,
});
export type Player = Of<typeof Player>;

/** A line of the battle sheet. */
export const FieldedCard = z.object({
  ...Named.shape,
  deck: z.enum(DECKS),
  troops: text('mercenary').nullable().describe('Null for an intrigue.'),
  /** Before any negation. */
  points: whole(),
  reason: text('Its full value'),
  /** The name of the intrigue that negated or foiled it. */
  negatedBy: text().optional(),
});
export type FieldedCard = Of<typeof FieldedCard>;

export const Spoil = z.object({
  seat: Power,
  territory: TerritoryId,
  from: text('offer').describe('A power, `offer` or `pile`.'),
});
export type Spoil = Of<typeof Spoil>;

/** What a 2 by 2 foot section of the table can hold. */
export const Section = z.enum([...FEATURES, 'town', 'trenches']);
export type Section = Of<typeof Section>;

export const Battle = z.object({
  id: Numeral,
  phase: z.enum(BATTLE_PHASES),
  attacker: Power,
  defender: Power,
  ban: flag().describe('The Ban on Foreign Troops applies.'),
  target: TerritoryId.nullable(),
  siege: flag(),
  /** Rule 13.6. */
  underdog: Power.optional().describe('With `upsets`, a power that began 4 or more points behind.'),
  /** Null until both sides' cards are revealed. */
  fielded: bothSides(z.array(FieldedCard)).nullable(),
  /** Rule 12.3. */
  ground: z.array(Section).length(6).optional().describe('Row by row, once the battle reaches the table.'),
  terrain: z
    .array(between(1, 6))
    .optional()
    .meta({
      description: 'The d6 of each rolled section. `/table` gives their meaning.',
      example: [1, 6, 5, 3, 2, 4],
    }),
  /** Rule 12.2. */
  bought: bothSides(z.array(Units)).optional().describe('Once a side has spent its troop points.'),
  result: ReportedResult.nullable(),
  /** How often the report has been changed. Absent until it is. */
  amendments: count().optional(),
  /** Cards from a real deck that are still to be turned up. */
  entered: z.array(CardId),
  offer: z.array(TerritoryId),
  spoils: z.array(Spoil),
});
export type Battle = Of<typeof Battle>;

/** An elector or the Emperor, as fixed when an assembly opens. */
export const Voter = shape('HreVoterDto', {
  voter: text('mainz').describe("An elector's card id, or `emperor`."),
  name: text('Mainz'),
  religions: z.array(Religion).describe('Those by which it votes when non-aligned.'),
  seat: Power.nullable().describe('Who casts its vote. Null if it is non-aligned.'),
  /** Rule 3.4: it abstains even if a latecomer takes that power. */
  retired: flag().optional().describe('Its player retired while the assembly sat, so it abstains.'),
});
export type Voter = Of<typeof Voter>;

export const Vote = shape('HreVoteDto', {
  ...Voter.shape,
  vote: checkedAgainst(text('for'), (vote, material: Material) =>
    ['for', 'against', 'abstain'].includes(vote) || isPower({ material }, vote)
      ? undefined
      : `"${vote}" is no vote`,
  ).describe('`for`, `against`, `abstain` or a candidate.'),
});
export type Vote = Of<typeof Vote>;

export const Ballot = shape('HreBallotDto', { candidates: z.array(Power), votes: z.array(Vote) });
export type Ballot = Of<typeof Ballot>;

export const Assembly = z.object({
  number: count(),
  motion: Motion.nullable().describe('Null for an election.'),
  /** Null while it is queued. */
  voters: z.array(Voter).nullable(),
  /** The candidates of an election's next ballot. */
  candidates: z.array(Power),
  ballots: z.array(Ballot).describe('Two, if there was a run-off.'),
});
export type Assembly = Of<typeof Assembly>;

export const Challenge = z.object({ number: count(), challenger: Power, opponent: Power });
export type Challenge = Of<typeof Challenge>;

/** A request to join the sponsor's alliance. */
export const Petition = z.object({ seat: Power, sponsor: Power, alliance: Alliance });
export type Petition = Of<typeof Petition>;

/** The player whom a step is about, and in which battle, if any. `scope` names the agenda and the dice stream. */
export const SeatContext = z.object({ seat: Power, scope: text(), battle: Numeral.optional() });
export type SeatContext = Of<typeof SeatContext>;

/** The same, where there is always a battle. */
export const InBattle = SeatContext.required();
export type InBattle = Of<typeof InBattle>;

/** Rule 17.3: a power, and what it held at the end of the last season. */
export const Heir = z.object({ seat: Power, territories: z.array(TerritoryId) });
export type Heir = Of<typeof Heir>;

/** The pile is not stored: it is every card that is nowhere else. */
export const HreState = z.object({
  settings: Settings,
  playersAtStart: between(1, MAX_POWERS),
  players: z.array(Player).min(1),
  /** Present until they have all chosen, and the hands are dealt. */
  heirs: z.array(Heir).optional(),
  emperor: Power.nullable(),
  /** Rule 13.4: an election has been won, so whoever wears the crown was elected. Absent until then. */
  elected: flag().optional(),
  ban: flag(),
  conversions: z.array(z.object({ territory: TerritoryId, religion: Religion })),
  /** Mercenary cards turned to their replacements, and those whose replacements have died too. */
  replaced: z.array(LeaderId),
  dead: z.array(LeaderId),
  /** Leaders who have been drawn and not yet hired or refused, with the battle or draw that they belong to. */
  seekingService: z.array(z.object({ leader: LeaderId, scope: text() })),
  challenges: z.array(Challenge),
  petitions: z.array(Petition),
  diplomacy: Diplomacy,
  battles: z.array(Battle),
  /** The organizer's draws that still wait for their player. */
  draws: z.array(SeatContext),
  /** Diets and elections in the order called. The first is sitting, and the rest are queued. */
  assemblies: z.array(Assembly),
  /** Rule 7.7: what the calendar has yet to call. Null is the election. */
  calendar: z.array(Motion.nullable()),
  /** The last number given to a battle, a challenge, an assembly and an organizer's draw. */
  numbered: z.object({ battle: count(), challenge: count(), assembly: count(), draw: count() }),
  battlesFinished: count(),
  /** Rule 10.2: no battle opens any more. */
  ending: flag(),
});
export type HreState = Of<typeof HreState>;

export type HreGame = Game<HreState, Material>;
export type HreCommand = Command<unknown, HreState, Material>;
export type HrePosition = Position<HreState, Material>;
