import type { Option, Question, StandingOrder } from '../../../engine/question';
import { ABSTAIN } from './assemblies/assembly';
import { cardOf, type Territory, warHas } from './cards';
import { eventRuleOf } from './decks/card-rules';
import { leadersOf } from './decks/mercenaries/leaders';
import { losableTerritories, mayHold, nonFiefsOf, playerOf, troopValueOf } from './hands';
import { troopPointsText } from './questions';
import type { HrePosition, Player } from './state';
import { powerName, withArticle } from './war';

const RANKED = 3;
const ABSTENTION = { id: ABSTAIN, label: 'Abstain' };

function ofKind(...kinds: string[]): (question: Question) => boolean {
  return ({ kind }) => kinds.includes(kind);
}

function yesOrNo(yes: string, no: string): Option[] {
  return [
    { id: 'yes', label: yes },
    { id: 'no', label: no },
  ];
}

function byName(territories: Territory[]): Option[] {
  return territories
    .map(({ id, name, victoryPoints }) => ({ id, label: `${name}, ${victoryPoints} VP` }))
    .sort((a, b) => a.label.localeCompare(b.label, 'en'));
}

/** Intrigues, and then the most troops first. */
function handOf(position: HrePosition, { seat, intrigues }: Player): Option[] {
  const lands = nonFiefsOf(position, seat).map((land) => ({ ...land, points: troopValueOf(position, land) }));
  return [
    ...[...new Set(intrigues)].map((id) => ({ id, label: `${cardOf(position, id).name}, an intrigue` })),
    ...[...leadersOf(position, seat), ...lands]
      .sort((a, b) => b.points - a.points)
      .map(({ id, name, points }) => ({ id, label: `${name}, ${troopPointsText(points)}` })),
  ];
}

function aboutBattles(position: HrePosition, player: Player): StandingOrder[] {
  const { seat, territories } = player;
  const foreign = position.material.territories.filter(
    (each) => !territories.includes(each.id) && mayHold(position, seat, each),
  );
  return [
    {
      id: 'field',
      label: 'Field',
      note: 'A target is always fielded, so your last choice may give way to it.',
      options: handOf(position, player),
      max: RANKED,
      answers: ofKind('field'),
    },
    {
      id: 'take',
      label: 'Take first',
      note: 'From the spoils, and as your target when you attack.',
      options: byName(foreign),
      max: RANKED,
      answers: ofKind('target', 'take-territory'),
    },
    {
      id: 'give-up',
      label: 'Give up first',
      note: warHas(position).leaders
        ? 'To an event, in an exchange, or as a fief.'
        : 'To an event, or in an exchange.',
      options: byName(losableTerritories(position, seat)),
      max: RANKED,
      answers: ofKind('lose-territory', 'swap-give', 'grant-fief', 'greed'),
    },
    {
      id: 'hire',
      label: 'A mercenary leader',
      options: warHas(position).leaders ? yesOrNo('Hire him', 'Send him away') : [],
      max: 1,
      answers: ofKind('hire'),
    },
  ];
}

function aboutVotes(position: HrePosition): StandingOrder[] {
  const { material, state } = position;
  const motions = material.events.filter(({ id }) => eventRuleOf(position, id).motion);
  return [
    {
      id: 'stand',
      label: `In ${withArticle(material.words.election)}`,
      options: yesOrNo('Stand', 'Do not stand'),
      max: 1,
      answers: ofKind('stand'),
    },
    {
      id: 'elect',
      label: 'Vote for',
      options: [
        ...state.players.map(({ seat }) => ({ id: seat, label: powerName(position, seat) })),
        ABSTENTION,
      ],
      max: RANKED,
      answers: ofKind('elect'),
    },
    ...motions.map(({ id, name }) => ({
      id: `vote-${id}`,
      label: name,
      options: [{ id: 'for', label: 'Vote for it' }, { id: 'against', label: 'Vote against it' }, ABSTENTION],
      max: 1,
      // Rule 7.2: assemblies sit one at a time, in the order in which they were called.
      answers: ({ kind }: Question) => kind === 'diet-vote' && state.assemblies[0]?.motion === id,
    })),
  ];
}

/** Rule 14.5. */
export function standingOrders(position: HrePosition, seat: string): StandingOrder[] {
  const votes = warHas(position).electors ? aboutVotes(position) : [];
  return [...aboutBattles(position, playerOf(position, seat)), ...votes];
}
