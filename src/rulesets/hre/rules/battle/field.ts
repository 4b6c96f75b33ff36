import { z } from 'zod';
import type { Question } from '../../../../engine/question';
import { illegal, type Refusal } from '../../../../engine/refusal';
import type { Step } from '../../../../engine/snapshot';
import { listOf } from '../../../../engine/words';
import { cardOf, type Deck, type EffectCard } from '../cards';
import { IntrigueArgs, intrigueRuleOf } from '../decks/card-rules';
import { leadersOf } from '../decks/mercenaries/leaders';
import { hreStep, logEntry } from '../define';
import { nonFiefsOf, playerOf } from '../hands';
import { choiceOf, chooseCard, ranked, troopPointsText } from '../questions';
import { type Battle, type FieldedCard, HAND_SIZE, type HreGame, type HrePosition } from '../state';
import { isBanned } from '../thirty-years-war/events/ban-on-foreign-troops';
import { type Power, powerName } from '../war';
import { BattleArgs, battleOf, combatants, enemyOf, fieldedBy, intrigueOf, sideOf } from './battle';
import { subsidyOf, troopsFrom } from './troops';

/** Rules 4.4, 6 and 8.1: no fief, and no banned territory but the target. */
export function fieldable(position: HrePosition, battle: Battle, seat: Power): FieldedCard[] {
  const cards: FieldedCard[] = [];
  for (const territory of nonFiefsOf(position, seat)) {
    const { id, name, troops } = territory;
    if (isBanned(battle, territory) && id !== battle.target) continue;
    const { points, reason } = troopsFrom(position, battle, seat, territory);
    cards.push({ id, name, deck: 'territory', troops, points, reason });
  }
  for (const { id, name, points } of leadersOf(position, seat)) {
    cards.push({
      id,
      name,
      deck: 'mercenary',
      troops: position.material.words.hiredTroops,
      points,
      reason: 'A mercenary leader',
    });
  }
  for (const id of new Set(playerOf(position, seat).intrigues)) {
    const { name, text } = cardOf(position, id) as EffectCard;
    cards.push({ id, name, deck: 'intrigue', troops: null, points: 0, reason: text });
  }
  return cards;
}

function whyCannotField(
  chosen: FieldedCard[],
  territories: number,
  target?: FieldedCard,
): Refusal | undefined {
  const count = (deck: Deck): number => chosen.filter((card) => card.deck === deck).length;
  const refuse = (code: string, text: string, rule = '4.4'): Refusal => illegal(code, text, rule, 'choices');
  if (target && !chosen.includes(target)) {
    return refuse('target-not-fielded', `${target.name} is the target, so you must field it.`, '4.3');
  }
  if (count('intrigue') > 1) return refuse('two-intrigues', 'Field at most one intrigue.');
  if (count('mercenary') > 1) return refuse('two-mercenaries', 'Field at most one mercenary leader.');
  if (chosen.length < HAND_SIZE && count('territory') < territories) {
    return refuse('too-few-cards', 'Field three cards, or every territory that you can.');
  }
  return undefined;
}

function detailOf({ deck, points, reason }: FieldedCard, isTarget: boolean): string {
  if (deck === 'intrigue') return reason;
  return `${troopPointsText(points)}. ${reason}.${isTarget ? ' You must field the target.' : ''}`;
}

function limitsNote(position: HrePosition): string | undefined {
  const { mercenaries, intrigues } = position.material;
  const limits = [
    ...(mercenaries.length > 0 ? ['one mercenary leader'] : []),
    ...(intrigues.length > 0 ? ['one intrigue'] : []),
  ];
  return limits.length > 0 ? `At most ${listOf(limits)}.` : undefined;
}

function question(position: HrePosition, battle: Battle, seat: Power): Question {
  const cards = fieldable(position, battle, seat);
  const territories = cards.filter((card) => card.deck === 'territory');
  const target = territories.find((card) => card.id === battle.target);
  const secret = !position.state.settings.openHands;
  const valued = territories.map((card) => ({
    option: { id: card.id, label: card.name },
    value: card === target ? Infinity : card.points,
  }));
  // How many intrigues a player has is public, so `min` and `max` reveal no secret.
  const otherDecks = new Set(cards.slice(territories.length).map((card) => card.deck)).size;
  return {
    seat,
    battle: battle.id,
    kind: 'field',
    prompt: `Field your cards for battle ${battle.id}.`,
    note: limitsNote(position),
    options: cards.map((card) => ({
      id: card.id,
      label: card.name,
      detail: detailOf(card, card === target),
      points: card.points,
      secret: secret && card.deck === 'intrigue',
    })),
    min: Math.min(HAND_SIZE, territories.length),
    max: Math.min(HAND_SIZE, territories.length + otherDecks),
    default: ranked(valued, 'most').slice(0, HAND_SIZE),
    check: (choices) =>
      whyCannotField(
        cards.filter((card) => choices.includes(card.id)),
        territories.length,
        target,
      ),
  };
}

/** Rule 4.4: each player fields three cards in secret, and both sets are revealed together. */
export const field = hreStep('field', BattleArgs, {
  sealed: true,
  ask(position, args) {
    const battle = battleOf(position, args.battle);
    return combatants(battle).map((seat) => question(position, battle, seat));
  },
  run(game, args, answers) {
    const battle = battleOf(game, args.battle);
    const chosenBy = (seat: Power): FieldedCard[] =>
      fieldable(game, battle, seat).filter((card) => answers[seat]?.includes(card.id));
    battle.fielded = { attacker: chosenBy(battle.attacker), defender: chosenBy(battle.defender) };
    for (const seat of combatants(battle)) {
      const names = listOf(fieldedBy(battle, seat).map((card) => card.name));
      logEntry(
        game,
        { ...args, seat },
        'fielded',
        `${powerName(game, seat)} fields ${names || 'the base army alone'}.`,
        { cards: fieldedBy(battle, seat).map(({ id }) => id) },
      );
    }
    for (const seat of combatants(battle)) {
      const subsidy = subsidyOf(game, battle, sideOf(battle, seat));
      const isFavoured = battle.underdog === seat && game.state.settings.underdogSubsidy > 0;
      const text = `${powerName(game, seat)} is ${isFavoured ? 'the underdog' : 'outnumbered'}, and gets a subsidy of ${troopPointsText(subsidy)}.`;
      if (subsidy > 0) logEntry(game, { ...args, seat }, 'subsidy', text, { points: subsidy });
    }
  },
});

export function discard(
  game: HreGame,
  battle: Battle,
  seat: Power,
  intrigue: FieldedCard,
  why: string,
): void {
  const { intrigues } = playerOf(game, seat);
  intrigues.splice(intrigues.indexOf(intrigue.id), 1);
  const text = `${powerName(game, seat)} discards ${intrigue.name}, ${why}.`;
  logEntry(game, { seat, battle: battle.id }, 'intrigue-discarded', text, { card: intrigue.id });
}

/** Rule 4.5: a spy ring foils any other intrigue, and then negates nothing. Rule 4.6: the attacker's acts first. */
export const resolveIntrigues = hreStep('spy-rings', BattleArgs, {
  run(game, args): Step[] {
    const battle = battleOf(game, args.battle);
    const fielded = combatants(battle).flatMap((owner) => {
      const card = intrigueOf(battle, owner);
      return card ? [{ owner, card, rule: intrigueRuleOf(game, card.id) }] : [];
    });
    for (const { owner, card } of fielded) {
      const foiler = fielded.find((other) => other.owner !== owner && other.rule.foilsIntrigues)?.card;
      if (!foiler) continue;
      card.negatedBy = foiler.name;
      discard(game, battle, owner, card, `foiled by the enemy's ${foiler.name}`);
    }
    if (fielded.some(({ card }) => card.negatedBy)) return [];
    return fielded.flatMap(({ owner, rule }) => rule.beforeBattle?.({ ...args, owner }) ?? []);
  },
});

/** Rule 4.7: `picker` chooses one of the victim's cards to give no troops. With nothing to pick, an intrigue does nothing. */
export const negate = hreStep('negate', IntrigueArgs.extend({ picker: z.enum(['owner', 'victim']) }), {
  ask(position, { battle: id, owner, picker }) {
    const battle = battleOf(position, id);
    const victim = enemyOf(battle, owner);
    const intrigue = intrigueOf(battle, owner)!;
    const rule = intrigueRuleOf(position, intrigue.id);
    const exposed = fieldedBy(battle, victim)
      .filter((card) => card.deck !== 'intrigue' && !card.negatedBy)
      .filter((card) => rule.canNegate?.(position, card, victim) ?? true)
      .map(({ id, name, points }) => ({
        option: { id, label: name, detail: troopPointsText(points) },
        value: points,
      }));
    const own = picker === 'victim';
    const whose = own ? 'your' : `${powerName(position, victim)}'s`;
    const prompt = `${powerName(position, owner)}'s ${intrigue.name}: choose which of ${whose} cards gives no troops.`;
    return chooseCard(
      { seat: own ? victim : owner, battle: id, kind: 'negate', prompt },
      exposed,
      own ? 'least' : 'most',
    );
  },
  run(game, { battle: id, owner, picker }, answers) {
    const battle = battleOf(game, id);
    const victim = enemyOf(battle, owner);
    const intrigue = intrigueOf(battle, owner)!;
    const choice = choiceOf(answers, picker === 'victim' ? victim : owner);
    const card = fieldedBy(battle, victim).find((each) => each.id === choice);
    if (card) card.negatedBy = intrigue.name;
    const text = `${powerName(game, owner)}'s ${intrigue.name}: ${card ? `${card.name} is negated, and gives no troops` : 'there is nothing to negate'}.`;
    const context = { seat: owner, battle: id };
    if (card) logEntry(game, context, 'negated', text, { card: card.id });
    else logEntry(game, context, 'nothing-negated', text);
  },
});
