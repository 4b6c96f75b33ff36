import type { Caller } from '../access/request-context';
import { disagreementOf } from '../battle-outcome/rules/counts';
import {
  type Decision,
  DecisionView,
  isAnswered,
  isDecidedBy,
  openDecisions,
  viewDecision,
} from '../engine/decisions';
import type { Wait } from '../engine/game';
import { groupBy } from '../engine/group-by';
import { IN_BATTLE, Refusal } from '../engine/refusal';
import type { Viewer } from '../engine/seats';
import { flag, Numeral, type Of, shape, slug, text, texts } from '../engine/shapes';
import { Stakes } from '../engine/standings';
import { openWaits, waitFor } from '../engine/waits';
import { listOf } from '../engine/words';
import { dueText } from '../platform/views/text-helpers';
import { type Campaign, seatOf } from './campaign';
import { leftTo } from './deputies';
import { runningDue, waitingSince } from './due';
import { commandsOf, seatsHeld } from './policy';
import { hasStandIn, waitForPeople } from './steward-seats';

const Due = text('2026-12-27T20:00:00.000Z').nullable();

export const WaitView = shape('WaitDto', {
  id: text('0-4-bavaria'),
  kind: slug('field'),
  seats: texts().describe('Any one of them can end it. Empty for the organizer.'),
  who: text('Bavaria (Max)'),
  text: text('Field your cards.'),
  battle: Numeral.nullable(),
  decision: flag().describe('It is the decision of the same id.'),
  default: text().nullable().describe('Its default, in words.'),
  since: text('2026-12-24T19:30:00.000Z'),
  due: Due.describe('When its default applies by itself. Null without a default or a running deadline.'),
});
export type WaitView = Of<typeof WaitView>;

export const OwnWaitDto = shape('OwnWaitDto', {
  ...WaitView.shape,
  campaign: text('3f9a1c07b2e4'),
  seat: slug('bavaria').describe('The seat that you would act for.'),
});
export type OwnWaitDto = Of<typeof OwnWaitDto>;

export const DatedDecision = shape('DecisionDto', {
  ...DecisionView.shape,
  stakes: Stakes.nullable().describe('What is at stake, and what both sides can field. Public facts alone.'),
  due: Due.describe('When its default applies by itself. Null once answered, or without a running deadline.'),
});
export type DatedDecision = Of<typeof DatedDecision>;

function dueAsIso(campaign: Campaign, wait: Wait): string | null {
  const due = runningDue(campaign, wait);
  return due === null ? null : new Date(due).toISOString();
}

/** A result can be confirmed from the desk too, so its wait says if an aid or the ticked losses differ from it. */
function textOf(campaign: Campaign, { kind, text, battle: id }: Wait): string {
  if (kind !== 'confirmation' && kind !== 'draw') return text;
  const battle = campaign.ruleset.battles.open(campaign).find((each) => each.id === id);
  return battle && disagreementOf(campaign, battle)
    ? `${text} The figures at the table say otherwise.`
    : text;
}

export function viewWaits(campaign: Campaign): WaitView[] {
  const nameOf = (id: string, wait: Wait): string => {
    const { title, name, steward } = seatOf(campaign, id);
    return `${title} (${steward && hasStandIn(campaign, wait, id) ? 'its stand-in' : name})`;
  };
  return openWaits(campaign).map((wait) => {
    const { id, kind, seats, battle, decision, byDefault } = waitForPeople(campaign, wait) ?? wait;
    return {
      id,
      kind,
      seats,
      who: listOf(seats.map((seat) => nameOf(seat, wait))) || 'The organizer',
      text: textOf(campaign, wait),
      battle: battle ?? null,
      decision: decision ?? false,
      default: byDefault?.text ?? null,
      since: new Date(waitingSince(campaign, id)).toISOString(),
      due: dueAsIso(campaign, wait),
    };
  });
}

/** For whom a battle waits, and until when. `waits` are the campaign's. */
export function holdUpOf(campaign: Campaign, battle: string, waits = viewWaits(campaign)): string {
  const sentences = waits
    .filter((wait) => wait.battle === battle)
    .map(({ who, seats, kind, due }) => {
      const whom = seats.length > 0 ? who : 'the organizer';
      if (kind === 'result') return `It has yet to be fought by ${whom}.`;
      const until = due && `until ${dueText(Date.parse(due), campaign.options.timeZone)}`;
      return `It waits for ${whom}, ${until ?? 'with no deadline'}.`;
    });
  return sentences.join(' ');
}

/** A refusal because someone is still in a battle also says what holds that battle up. */
export function withHoldUp(campaign: Campaign, refusal: Refusal): Refusal {
  const { kind, code, message, details } = refusal;
  if (code !== IN_BATTLE) return refusal;
  return new Refusal(kind, code, `${message} ${holdUpOf(campaign, details.id!)}`.trimEnd(), details);
}

/** What waits for the caller's seats, for the sides that they command, and for them as a deputy. */
export function waitsFor(caller: Caller, campaign: Campaign): OwnWaitDto[] {
  const held = seatsHeld(caller, campaign);
  const commands = commandsOf(caller, campaign);
  const left = leftTo(caller, campaign);
  return viewWaits(campaign).flatMap((wait) => {
    const commanded = commands
      .filter(({ battle }) => !wait.decision && battle.id === wait.battle)
      .flatMap(({ battle, side }) => battle.seats[side]);
    const deputed = left.filter(({ id }) => id === wait.id).map(({ seat }) => seat);
    const seat = [...held, ...commanded, ...deputed].find((each) => wait.seats.includes(each));
    return seat === undefined ? [] : [{ ...wait, campaign: campaign.id, seat }];
  });
}

export function viewDated(campaign: Campaign, decision: Decision, viewer: Viewer): DatedDecision {
  const due = isAnswered(decision) ? null : dueAsIso(campaign, waitFor(decision));
  return {
    ...viewDecision(decision, viewer),
    due,
    stakes: campaign.ruleset.stakes?.(campaign, decision.question) ?? null,
  };
}

/** The seat's open decisions, and those that are left to the viewer as a deputy. */
export function decisionsOf(campaign: Campaign, seat: string | null, viewer: Viewer): DatedDecision[] {
  const decisions = openDecisions(campaign).filter((decision) => isDecidedBy(decision, { ...viewer, seat }));
  return decisions.map((decision) => viewDated(campaign, decision, viewer));
}

/**
 * What a page asks of a member who plays alone: the decisions of all his seats. One that several are asked, and that
 * leaves nothing to choose, is asked once, with the others' ids in `also`.
 */
export function soloDecisions(campaign: Campaign, seats: string[]): (DatedDecision & { also: string[] })[] {
  const decisions = seats.flatMap((seat) => decisionsOf(campaign, seat, { seat }));
  const alike = groupBy(decisions, ({ id, prompt, options, answered }) =>
    options.length === 1 && !answered ? prompt : id,
  );
  return [...alike.values()].map(([first, ...rest]) => ({ also: rest.map(({ id }) => id), ...first! }));
}
