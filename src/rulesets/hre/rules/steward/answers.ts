import { type Brief, Game } from '../../../../engine/game';
import type { Question } from '../../../../engine/question';
import { ORGANIZER } from '../../../../engine/seats';
import { copyOf } from '../../../../engine/snapshot';
import { ABSTAIN } from '../assemblies/assembly';
import { battleOf, enemyOf } from '../battle/battle';
import { strongestArmy } from '../battle/strengths';
import { mayBesiege } from '../battle/target';
import { cardsOf, territoryOf } from '../cards';
import { eventRuleOf, figuresOf } from '../decks/card-rules';
import { possibleBribes } from '../decks/mercenaries/bribes';
import { fiefsOf, grantable, leaderOf } from '../decks/mercenaries/leaders';
import { holderOf, losableTerritories, mayHold } from '../hands';
import type { Battle } from '../state';
import { campOf, type Power } from '../war';
import { wouldAdmit } from './alliances';
import { costOfVote, PRICE_OF_PERFIDY } from './bargains';
import { bestArmy, type Outlook, outlookOf, prospectsIn } from './prospects';
import { type Traits, traitsFor } from './tempers';
import { type SeatView, suppose, supposeContract, supposeCrowned, supposeHeld } from './view';
import { best, leadOver, rivalsOf, worthOf, zealFor } from './worth';

/** A question, with all that the steward knows as it answers. */
interface Asked {
  view: SeatView;
  question: Question;
  brief: Brief;
  traits: Traits;
}

/** Undefined leaves it to the question's default. */
type Answerer = (asked: Asked) => string[] | undefined;

/** Rule 9.1: what a sanctuary costs its attacker's later envoys, in victory points. */
const SANCTUARY = 1;

function yesIf(condition: boolean): string[] {
  return [condition ? 'yes' : 'no'];
}

/** The option that is worth most, or none if that is allowed and is worth as much. */
function pick({ options, min }: Question, worth: (id: string) => number, worthOfNone = -Infinity): string[] {
  const answers = [...(min === 0 ? [[]] : []), ...options.map(({ id }) => [id])];
  return best(answers, ([id]) => (id === undefined ? worthOfNone : worth(id)))!;
}

function battleIn({ view, question }: Asked): Battle {
  return battleOf(view, question.battle!);
}

function worthOfAttack(outlook: Outlook, battle: Battle): number {
  const { view, traits } = outlook;
  const prospects = prospectsIn(outlook, battle)(strongestArmy(view, battle, view.seat));
  return prospects + (battle.siege ? traits.siege : 0);
}

const target: Answerer = (asked) => {
  const { view, question, traits } = asked;
  const battle = battleIn(asked);
  const outlook = outlookOf(view, battle, traits);
  const worth = (id: string): number => {
    const land = territoryOf(view, id);
    const ways = mayBesiege(view, view.seat, land) ? [false, true] : [false];
    const attack = Math.max(...ways.map((siege) => worthOfAttack(outlook, { ...battle, target: id, siege })));
    const offence = view.state.settings.envoys && land.tags.includes('sanctuary') ? SANCTUARY : 0;
    // A target is only a chance of taking the land, so half the zeal.
    return attack + zealFor(view, traits, id) / 2 - offence;
  };
  return pick(question, worth, worthOfAttack(outlook, battle));
};

const siege: Answerer = (asked) => {
  const battle = battleIn(asked);
  const outlook = outlookOf(asked.view, battle, asked.traits);
  return yesIf(worthOfAttack(outlook, { ...battle, siege: true }) > worthOfAttack(outlook, battle));
};

const field: Answerer = (asked) => {
  const { view, question, traits } = asked;
  const battle = battleIn(asked);
  return bestArmy(outlookOf(view, battle, traits), battle, question.max)?.map(({ id }) => id);
};

/** Rule 8.5. */
const bribe: Answerer = (asked) => {
  const { view, question, traits } = asked;
  const battle = battleIn(asked);
  const enemy = enemyOf(battle, view.seat);
  const lead = leadOver(view, [enemy]);
  const bribes = possibleBribes(view, view.seat, enemy, battle.target);
  const worth = (id: string): number => {
    const { leader, territory, odds } = bribes.find((each) => each.id === id)!;
    const bought = supposeContract(supposeContract(view, enemy, leader.id, null), view.seat, leader.id, [
      territory.id,
    ]);
    const chance = odds.chances / 6;
    return (
      chance * (lead(bought) + 2 * traits.schemes) +
      (1 - chance) * lead(supposeHeld(view, territory.id, null))
    );
  };
  return pick(question, worth, lead(view));
};

const take: Answerer = (asked) => {
  const { view, question, traits } = asked;
  const battle = battleIn(asked);
  const enemy = enemyOf(battle, view.seat);
  const lead = leadOver(view, [enemy]);
  return pick(question, (id) => {
    const taken = supposeHeld(view, id, view.seat);
    // Rule 5.4: a loser who gives up a land picks next from the offer. An upset leaves it no such comfort.
    const comfort = holderOf(view, id) && battle.underdog !== view.seat ? battle.offer[0] : undefined;
    return lead(comfort ? supposeHeld(taken, comfort, enemy) : taken) + zealFor(view, traits, id);
  });
};

const giveUp: Answerer = ({ view, question, traits }) =>
  pick(question, (id) => worthOf(supposeHeld(view, id, null), view.seat) - zealFor(view, traits, id));

/** Rule 17.3: the deal evens out the victory points, so a land is worth only what else it brings. */
const inherit: Answerer = ({ view, question, traits }) =>
  pick(
    question,
    (id) =>
      worthOf(supposeHeld(view, id, view.seat), view.seat) -
      territoryOf(view, id).victoryPoints +
      zealFor(view, traits, id),
  );

/** Rule 5.5: the best exchange for each of the enemy's lands. */
const exchange: Answerer = (asked) => {
  const { view, question, traits } = asked;
  const enemy = enemyOf(battleIn(asked), view.seat);
  const lead = leadOver(view, [enemy]);
  const own = losableTerritories(view, view.seat).filter((land) => mayHold(view, enemy, land));
  const spare = best(own, ({ id }) => worthOf(supposeHeld(view, id, null), view.seat))!;
  const given = supposeHeld(view, spare.id, enemy);
  return pick(
    question,
    (id) => lead(supposeHeld(given, id, view.seat)) + zealFor(view, traits, id),
    lead(view),
  );
};

/** Rule 8.1. */
const hire: Answerer = ({ view, question, traits }) => {
  const { seat } = view;
  const leader = question.card!;
  const { fief } = leaderOf(view, leader);
  const terms = fief === 'none' ? [[]] : grantable(view, seat).map(({ id }) => [id]);
  const hired = Math.max(...terms.map((fiefs) => worthOf(supposeContract(view, seat, leader, fiefs), seat)));
  // Rule 8.4: a greedy leader will cost at least one more land.
  return yesIf(hired + traits.schemes - (fief === 'each-battle' ? 1 : 0) >= worthOf(view, seat));
};

/** Rules 8.1 and 8.4. A dismissal loses the leader and his fiefs, so it is left to the default: only with nothing to grant. */
const grantFief: Answerer = ({ view, question }) => {
  const { seat } = view;
  const leader = question.card!;
  const granted = (id: string): SeatView =>
    supposeContract(view, seat, leader, [...fiefsOf(view, seat, leader), id]);
  return pick(question, (id) => (cardsOf(view.material).has(id) ? worthOf(granted(id), seat) : -Infinity));
};

const stand: Answerer = ({ view }) =>
  yesIf(worthOf(supposeCrowned(view, view.seat), view.seat) > worthOf(view, view.seat));

/** It votes for itself, or else for the candidate who threatens it least. */
const elect: Answerer = ({ view, question, traits }) => {
  const lead = leadOver(view, rivalsOf(view));
  const zeal = (seat: Power): number => (campOf(view, seat) === campOf(view, view.seat) ? traits.faith : 0);
  return pick(question, (id) => (id === ABSTAIN ? -Infinity : lead(supposeCrowned(view, id)) + zeal(id)));
};

/** It tries both verdicts on a copy of its view, with its own dice, and so can judge any motion. */
const vote: Answerer = ({ view, brief, traits }) => {
  const { number, motion } = view.state.assemblies[0]!;
  const lead = leadOver(view, rivalsOf(view));
  const worthIf = (passed: boolean): number => {
    const dice = brief.dice(`assembly-${number}`);
    const copy = { ...view, snapshot: copyOf(view.snapshot) };
    const trial = new Game(copy, ORGANIZER, (_stream, _number, sides) => dice.roll(sides, 'trial'));
    eventRuleOf(view, motion!).motion!.resolve(trial, motion!, passed, 'trial');
    return lead(suppose(view, trial.state));
  };
  const { camp } = figuresOf(view, motion!);
  const zeal = camp === null ? 0 : camp === campOf(view, view.seat) ? traits.faith : -traits.faith;
  const gain = worthIf(true) - worthIf(false) + 2 * zeal;
  return [gain > 0 ? 'for' : gain < 0 ? 'against' : ABSTAIN];
};

/** Rule 14.4: a member who is away finds the alliance unchanged. The oldest request is answered first. */
const admit: Answerer = ({ view, brief }) => {
  const { seat, sponsor } = view.state.petitions.find((each) => each.sponsor === view.seat)!;
  return yesIf(brief.role === 'machine' && wouldAdmit(view, sponsor, seat));
};

/** By the kind of question. For the others, such as what to negate, the default is the best answer or a safe one. */
const ANSWERERS: Record<string, Answerer> = {
  // Rules 14.2 and 14.4.
  challenge: ({ brief }) => [brief.role === 'machine' || brief.hasStandIn ? 'accept' : 'decline'],
  admit,
  inherit,
  target,
  siege,
  bribe,
  field,
  'take-territory': take,
  'lose-territory': giveUp,
  'swap-take': exchange,
  'swap-give': giveUp,
  hire,
  'grant-fief': grantFief,
  greed: grantFief,
  stand,
  elect,
  'diet-vote': vote,
};

export function answer(view: SeatView, question: Question, brief: Brief): string[] {
  const traits = traitsFor(brief);
  const promised = question.promise?.choice;
  // Rule 16.6.
  if (promised && !(traits.faithless && costOfVote(view, promised) > PRICE_OF_PERFIDY)) return [promised];
  return ANSWERERS[question.kind]?.({ view, question, brief, traits }) ?? question.default;
}
