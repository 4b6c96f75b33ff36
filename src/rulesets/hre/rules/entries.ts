import { z } from 'zod';
import { detail, kind, moved, paperwork, party, RANKS } from '../../../engine/entry-kind';
import { flag, text, texts, whole } from '../../../engine/shapes';
import { listOf } from '../../../engine/words';
import { TREATY_ENTRIES } from './treaties/entries';
import type { War } from './war';

const seat = party(text());
const seats = party(texts()).optional();
const battle = text();
const assembly = text();
const cards = texts().optional();
const succeeded = flag().optional();
const needs = whole().describe('The least roll that succeeds.').optional();
const reason = text().optional();
const fief = moved(text()).optional();

/** Something that befalls a power, in a battle or outside one. */
export const OF_POWER = { seat, battle: battle.optional() };
const OF_CARD = { ...OF_POWER, card: text() };
const MOVES_CARD = { ...OF_POWER, card: moved(text()) };
const IN_BATTLE = { seat, battle };
const CHALLENGE = { seat: party(text().describe('The challenger.')), opponent: seat.optional() };
const ALLIANCE = { seat, alliance: text().optional() };
const PETITION = { ...ALLIANCE, sponsor: party(text().describe('The member who was asked.')).optional() };
const allies = party(texts().describe("The alliance's other members.")).optional();
const BRIBE = {
  fief,
  needs,
  leader: text().describe("His name, which the card's next leader will not have.").optional(),
  employer: party(text().describe('Whom he served when the bribe was offered.')).optional(),
};

const PERSONAL = { personal: true } as const;
const EVERYONE = { everyone: true } as const;

/** The kinds of log entry of this ruleset. One that only a card writes is declared in that card's file. */
export const HRE_ENTRIES = {
  // Powers
  'historical-start': detail(
    'territories',
    'A power begins with, influences or is promised its historical lands.',
    { seat, cards, as: z.enum(['held', 'influenced', 'promised']).optional() },
  ),
  inherited: kind('territories', 'A power keeps a territory from the last season.', {
    seat,
    card: moved(text()),
  }),
  joined: kind([], 'A latecomer enters the war.', { seat }, EVERYONE),
  retired: kind([], 'A power leaves the war, and its cards return to the pile.', { seat }, EVERYONE),
  ending: kind(
    [],
    'The campaign will end once what is under way is finished.',
    {
      cause: text().describe('`target`, `last-battle` or `organizer`.').optional(),
      seat: party(text().describe('Who reached the target score.')).optional(),
    },
    {
      ...EVERYONE,
      line({ cause, seat }, name) {
        const other = cause === 'organizer' ? 'The organizer calls the peace' : 'The last battle is fought';
        return `${seat ? `${name(seat)} reaches the target score` : other}, and the war draws to its close.`;
      },
    },
  ),
  'campaign-finished': kind(
    'results',
    'The campaign is over.',
    {
      winners: party(texts()),
      score: whole().optional(),
      tieBreak: text().describe('What put the winner ahead of an equal score.').optional(),
    },
    {
      headline: ({ winners }, name, { words }: War) => ({
        text: `Peace in the ${words.realm}: ${listOf(winners.map(name))} ${winners.length > 1 ? 'share the victory' : 'wins the war'}`,
        rank: RANKS.peace,
      }),
    },
  ),

  // Before a battle
  challenge: detail('battles', 'A power challenges another.', CHALLENGE),
  'challenge-accepted': paperwork('battles', 'A challenge is accepted.', CHALLENGE),
  'challenge-declined': detail('battles', 'A challenge is declined.', CHALLENGE, PERSONAL),
  'challenge-withdrawn': detail('battles', 'A challenge is withdrawn.', CHALLENGE),
  'challenge-lapsed': detail('battles', 'A challenge can no longer be fought.', CHALLENGE, PERSONAL),
  underdog: detail('battles', 'A power is the underdog of a battle.', IN_BATTLE),
  target: detail('battles', 'The attacker names a territory as its target, or none.', {
    ...IN_BATTLE,
    card: text().optional(),
  }),
  siege: kind('battles', 'The attacker lays siege to its target.', { ...IN_BATTLE, card: text() }),
  fielded: detail('battles', "A power's fielded cards are revealed.", { ...IN_BATTLE, cards }),
  'entered-afterwards': detail(['battles', 'organizer'], 'The organizer enters a whole battle.', { battle }),
  'intrigue-named': detail(
    ['battles', 'intrigues'],
    'A power names the intrigue of such a battle, or none.',
    {
      ...IN_BATTLE,
      card: text().optional(),
    },
  ),
  subsidy: detail('battles', 'An outnumbered power gets troop points.', {
    ...IN_BATTLE,
    points: whole().optional(),
  }),
  'battle-ready': detail('battles', 'A battle is ready for the table.', {
    battle,
    attackerPoints: whole().optional(),
    defenderPoints: whole().optional(),
  }),

  // After a battle
  'real-deck': detail([], "A battle's cards were drawn from a real deck.", { battle }),
  'on-offer': detail('territories', 'A territory goes on offer.', { battle, card: text() }),
  fortunes: detail('events', 'The fortunes of war are rolled.', { seat: seat.optional(), battle }),
  'first-pick': detail('territories', 'After a drawn battle, the dice say who picks first.', IN_BATTLE),
  'territory-taken': kind(
    'territories',
    'A power takes a territory as its spoils.',
    {
      ...IN_BATTLE,
      card: moved(text()),
      from: party(text().describe('A seat, `offer` or `pile`.')).optional(),
    },
    {
      line: ({ seat, card, from }, name) =>
        from === 'offer' || from === 'pile' ? `${name(seat)} takes ${name(card)}.` : undefined,
    },
  ),
  'offer-returned': detail('territories', 'What is left on offer returns to the pile.', { battle, cards }),
  'allies-join': kind('territories', 'A power gains the lands that were held back until its first battle.', {
    ...IN_BATTLE,
    cards: moved(cards),
  }),
  'battle-finished': paperwork('battles', 'A battle and all that follows from it is finished.', { battle }),

  // Cards
  'territory-gained': kind(
    'territories',
    'A power draws a territory, or takes its reserve.',
    { ...MOVES_CARD, cause: text().describe('The event card that gave it.').optional() },
    {
      line: ({ seat, card, cause }, name) =>
        cause && `${name(seat)} gains ${name(card)} by the ${name(cause)}.`,
    },
  ),
  'pile-empty': detail('territories', 'The pile has no such card left.', {
    ...OF_POWER,
    seat: seat.optional(),
    deck: text().describe('Unless it is the territories.').optional(),
  }),
  event: kind('events', 'An event falls to a power.', OF_CARD),
  'event-ignored': kind('events', 'An event has no effect.', OF_CARD),
  'intrigue-gained': detail(
    'intrigues',
    'A power gains an intrigue.',
    { ...OF_POWER, card: text().describe('Left out if it is secret.').optional() },
    PERSONAL,
  ),
  'intrigue-discarded': detail('intrigues', 'A fielded intrigue returns to the pile.', {
    ...IN_BATTLE,
    card: text(),
  }),
  negated: detail('intrigues', "A power's intrigue negates a fielded card.", { ...IN_BATTLE, card: text() }),
  'nothing-negated': detail('intrigues', "A power's intrigue negates nothing.", IN_BATTLE),

  // Mercenaries: `card` is the leader, but for a fief.
  'leader-drawn': detail('mercenaries', 'A mercenary offers a power his service.', OF_CARD),
  'leader-hired': kind('mercenaries', 'A power hires a mercenary.', { ...MOVES_CARD, fief }),
  'leader-refused': detail('mercenaries', 'A power does not hire a mercenary.', OF_CARD),
  'leader-stays': detail('mercenaries', 'A beaten mercenary keeps his men in hand.', OF_CARD),
  marauders: kind('mercenaries', "A beaten mercenary's men maraud.", MOVES_CARD),
  'fief-granted': kind('mercenaries', 'A mercenary gets another fief.', {
    ...OF_POWER,
    card: moved(text().describe('The territory.')),
  }),
  'bribe-taken': kind(
    'mercenaries',
    'A mercenary takes a bribe, and changes sides.',
    { ...MOVES_CARD, ...BRIBE },
    {
      line: ({ seat, leader, employer, fief }, name) =>
        leader &&
        employer &&
        fief &&
        `${name(seat)} bribes ${leader} away from ${name(employer)}, with ${name(fief)} as his fief.`,
    },
  ),
  'bribe-refused': kind(
    'mercenaries',
    'A mercenary refuses a bribe, which goes to the pile.',
    { ...OF_CARD, ...BRIBE },
    {
      line: ({ seat, leader, fief }, name) =>
        leader && fief && `${leader} refuses a bribe from ${name(seat)}, which loses ${name(fief)} by it.`,
    },
  ),
  assassination: kind('mercenaries', 'A power sends assassins after its mercenary.', {
    ...OF_CARD,
    succeeded,
  }),
  'leader-dismissed': kind('mercenaries', "A mercenary leaves a power's service.", {
    ...MOVES_CARD,
    fiefs: moved(texts().describe('They return to the pile.')).optional(),
  }),
  'leader-died': kind('mercenaries', 'A mercenary is dead.', MOVES_CARD),

  // Diets and elections
  'assembly-called': kind('politics', 'A Diet or an election is called.', {
    assembly,
    motion: text().describe('Null for an election.').nullable(),
  }),
  'assembly-opened': detail('politics', 'A Diet or an election opens.', { assembly }),
  'assembly-cancelled': kind('politics', 'The organizer cancels a Diet or an election.', { assembly }),
  'diet-closed': kind(
    'politics',
    'A Diet has voted.',
    { assembly, motion: text(), passed: flag(), ayes: whole().optional(), noes: whole().optional() },
    {
      line: ({ motion, passed, ayes, noes }, name, { words }: War) =>
        `The ${name(motion)} ${passed ? 'passes' : 'fails in'} the ${words.assembly}, with ${ayes} for and ${noes} against.`,
      headline: ({ motion, passed }, name, { words }: War) => ({
        text: `The ${words.assembly} ${passed ? 'passes' : 'rejects'} the ${name(motion)}`,
        rank: passed ? RANKS.politics : RANKS.draw,
      }),
    },
  ),
  'throne-empty': detail('politics', 'The throne falls empty while an election is already called.', {}),
  candidates: detail('politics', 'The candidates of an election are known.', { assembly, seats }),
  ballot: detail('politics', 'The electors have voted.', { assembly }),
  'run-off': detail('politics', 'A tie goes to a second ballot.', { assembly, seats }),
  emperor: kind(
    'politics',
    'A power gets the crown, at the start or by an election.',
    {
      seat,
      assembly: assembly.optional(),
      votes: whole().describe('Those cast for it in the last ballot.').optional(),
    },
    {
      headline: ({ seat }, name, { words }: War) => ({
        text: `${name(seat)} takes the ${words.crown}`,
        rank: RANKS.crown,
      }),
    },
  ),

  // Envoys and alliances
  envoy: detail('politics', 'A power sends its envoy to a territory.', {
    seat,
    card: moved(text()),
    succeeded,
    needs,
  }),
  'alliance-founded': kind('politics', 'A power founds an alliance.', ALLIANCE),
  'alliance-asked': detail('politics', 'A power asks to join an alliance.', PETITION),
  'alliance-joined': kind('politics', 'A power is admitted to an alliance.', { ...PETITION, allies }),
  'alliance-refused': detail('politics', 'A request to join an alliance is refused.', PETITION, PERSONAL),
  'alliance-withdrawn': detail('politics', 'A request to join an alliance is withdrawn.', PETITION),
  'alliance-lapsed': detail('politics', 'A request to join an alliance lapses.', PETITION, PERSONAL),
  'alliance-left': kind('politics', 'A power leaves its alliance.', { ...ALLIANCE, allies }),

  ...TREATY_ENTRIES,

  // The organizer
  'organizer-draw': detail(
    [],
    'The organizer draws or names a card for a power.',
    { seat, reason },
    {
      ...PERSONAL,
      line: ({ seat, reason }, name) =>
        reason && `The organizer gives ${name(seat)} a card. Reason: ${reason}`,
    },
  ),
  transfer: kind(
    'territories',
    'The organizer moves a territory.',
    {
      seat: party(text().describe('Who gains it, or else who loses it.')).optional(),
      card: moved(text()),
      from: party(text().describe('A seat or `pile`.')).optional(),
      to: party(text().describe('A seat or `pile`.')).optional(),
      reason,
    },
    {
      line: ({ card, from, to, reason }, name) =>
        from &&
        to &&
        reason &&
        `The organizer moves ${name(card)} from ${name(from)} to ${name(to)}. Reason: ${reason}`,
    },
  ),
  prices: detail([], 'The organizer sets the prices of troops.', {}),
};

declare module '../../../engine/entry-types' {
  interface EntryTables {
    hre: typeof HRE_ENTRIES;
  }
}
