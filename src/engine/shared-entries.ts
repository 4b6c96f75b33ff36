import { z } from 'zod';
import { detail, kind, paperwork, party } from './entry-kind';
import { MARGINS, SIDES } from './outcome';
import { flag, text, texts, whole } from './shapes';

const seat = party(text());
const seats = party(texts());
const battle = text();
const name = text().describe("The names of the seat's members.");
const asked = text().describe('The kind of decision or wait.');
const result = {
  battle,
  winner: text().describe('A seat or a side. Null for a draw.').nullable().optional(),
  margin: z.enum(MARGINS).optional(),
};

/** The kinds of log entry that any campaign can have. A released kind keeps its name and its facts. */
export const SHARED_ENTRIES = {
  'campaign-started': kind(
    'organizer',
    'The campaign begins.',
    {
      seedHash: text(),
      seedGiven: flag().describe('The organizer chose the seed.'),
    },
    { line: () => 'The campaign begins.' },
  ),

  // Decisions
  sealed: paperwork([], 'A seat seals an answer.', { seat, kind: asked, battle: battle.optional() }),
  'only-choice': paperwork([], 'A seat had one legal answer, which is given for it.', { seat, kind: asked }),
  'choice-lapsed': paperwork([], "A seat's answer is no longer legal, so it must choose again.", { seat }),
  default: detail(
    'organizer',
    "A wait's default is applied.",
    {
      seats,
      kind: asked,
      battle: battle.optional(),
    },
    { personal: true },
  ),
  'acted-for': detail(
    'organizer',
    'The organizer acts for a seat.',
    { seat, command: text() },
    { personal: true },
  ),

  // Battles
  'battle-opened': kind('battles', 'A battle opens.', {
    battle,
    attacker: text().describe('A seat or a side.').optional(),
    defender: text().optional(),
    area: text().describe('Where, in a campaign with a map.').optional(),
  }),
  terrain: detail('battles', "A battle's ground is rolled.", { battle }),
  'fought-by-dice': detail('battles', 'The dice fight a battle.', { battle }),
  'result-reported': detail('battles', "A battle's result is reported or amended.", {
    ...result,
    seat: party(text().describe('Who reported it.')).optional(),
    confirmed: flag().describe('It stands already, and no confirmation will follow.').optional(),
  }),
  'result-confirmed': kind(['results', 'battles'], "A battle's result is confirmed.", result),
  'battle-cancelled': kind(
    ['battles', 'organizer'],
    'A battle is called off, and counts for nothing.',
    {
      battle,
      reason: text().optional(),
    },
    { line: ({ battle, reason }) => reason && `The organizer cancels battle ${battle}. Reason: ${reason}` },
  ),

  // Dice
  dice: paperwork('dice', 'Dice were rolled that no other entry tells of.', {}),
  'free-roll': detail('dice', 'Someone uses the dice roller.', {
    seat: party(text().describe('Null for the organizer.')).nullable(),
    total: whole(),
  }),
  'table-aid': paperwork('dice', 'A table aid rolls or notes something.', {
    battle,
    aid: text(),
    action: text(),
  }),

  // People
  invitation: detail('organizer', 'The organizer makes new invitations.', {
    seat: seat.optional(),
    seats: seats.optional(),
  }),
  'hand-over': detail('organizer', 'A seat changes hands.', { seat, name }),
  away: detail('organizer', 'A seat is left to its steward, or taken back.', { seat, on: flag() }),
  'steward-failed': detail('organizer', 'A steward could not choose, so defaults follow.', {
    seat,
    cause: text().describe('The code of the refusal, or `error`.'),
  }),
  'seat-members': detail('organizer', 'A seat gains, loses or renames a member.', { seat, name }),
  members: detail('organizer', "A seat's members change, and its name stays the same.", {}),
  'rival-seats': detail('organizer', 'One member holds seats that are rivals.', { seats }),
  commanders: detail('organizer', 'The commanders of one side of a battle are named.', {
    battle,
    side: z.enum(SIDES),
  }),
  organizers: detail('organizer', "The campaign's own organizers change.", {}),
  sitting: detail('organizer', "A seat is opened on the organizer's device.", { seat }),

  // The desk
  options: detail('organizer', "The campaign's options change.", {
    visibility: text(),
    battleSystem: text(),
    timeZone: text(),
  }),
  renamed: detail('organizer', 'The campaign gets another name.', { name: text() }),
  notice: detail('organizer', "The organizer's notice is posted or taken down.", {}),
  'next-season': detail('organizer', 'The season after this one begins.', {}),
  restored: detail('organizer', 'A deleted campaign is brought back.', {}),
  deadlines: detail('organizer', 'Deadlines are set, paused, extended or lifted.', {}),
  'api-token': detail('organizer', 'The organizer makes a token for a seat or for the desk.', {
    seat: seat.optional(),
  }),
  export: detail('organizer', 'The organizer takes an export or a backup, which holds secrets.', {}),
  rollback: kind(
    'organizer',
    'The campaign goes back to an earlier entry.',
    {
      toSeq: whole().describe('The last entry that is kept.'),
      reason: text(),
      seedHash: text().describe('Of the new seed, if a finished campaign is reopened.').optional(),
    },
    {
      line: ({ toSeq, reason, seedHash }) =>
        `The organizer rolls the campaign back to entry ${toSeq}${seedHash ? ', and reopens it' : ''}. Reason: ${reason}`,
    },
  ),
};
