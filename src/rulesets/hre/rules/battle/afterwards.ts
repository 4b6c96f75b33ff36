// Rule 4.10: the organizer enters a battle that was fought without phones. Its choices go through the usual steps.
import { z } from 'zod';
import { battleScope } from '../../../../engine/battles';
import { defineCommand } from '../../../../engine/game';
import { BattleResult, type Side, SIDES } from '../../../../engine/outcome';
import { faultOf, type Question, singleChoice, withoutSecrets } from '../../../../engine/question';
import { conflict, illegal, Refusal } from '../../../../engine/refusal';
import { flag } from '../../../../engine/shapes';
import { cardsOf } from '../cards';
import { hreStep, logEntry } from '../define';
import { playerOf } from '../hands';
import { confirmAndDraw } from '../post-battle/draw';
import { choiceOf } from '../questions';
import type { Battle, FieldedCard, HreGame, HrePosition, Player } from '../state';
import { targetLimitOf } from '../thirty-years-war/start-of-1618';
import { Power, powerName } from '../war';
import { BattleArgs, battleOf, fieldedBy } from './battle';
import { field, fieldable, resolveIntrigues } from './field';
import { beginBattle, whyCannotFight } from './opening';
import { report } from './result';
import { chooseTarget, laySiege } from './target';

export interface EnteredSide {
  seat: string;
  cards?: string[];
  /** It fielded an intrigue too, which its holder is to name. */
  intrigue?: boolean;
}

export interface EnteredBattle extends Record<Side, EnteredSide> {
  target?: string;
  siege?: boolean;
  result: BattleResult;
  confirm?: boolean;
}

function atField({ kind, code, message, details }: Refusal, path: string): Refusal {
  return new Refusal(kind, code, message, { rule: details.rule, errors: [{ field: path, message }] });
}

function nameOf({ material }: HrePosition, id: string): string {
  return cardsOf(material).get(id)?.name ?? `"${id}"`;
}

/** Why no battle can be entered in which the first attacks the second. */
export function whyCannotEnter(position: HrePosition, pair: [Player, Player]): Refusal | undefined {
  const refusal = whyCannotFight(position, pair, true);
  if (refusal) return atField(refusal, 'defender.seat');
  const [{ seat, firstTurn }] = pair;
  if (firstTurn === 'defends')
    return illegal(
      'must-defend',
      `${powerName(position, seat)} defends in its first battle.`,
      '3.3',
      'attacker.seat',
    );
  // Settling it may change a hand.
  const draw = position.state.draws.find((each) => pair.some((player) => player.seat === each.seat));
  if (!draw) return undefined;
  const text = `${powerName(position, draw.seat)} must first settle the card that the organizer drew for it.`;
  return atField(conflict('draw-unsettled', text, '4.10'), 'defender.seat');
}

function enterTarget(game: HreGame, battle: Battle, { target, siege }: EnteredBattle): void {
  const { id, attacker, defender } = battle;
  const args = { battle: id };
  const [question] = chooseTarget.rule.ask!(game, args);
  if (target && !question?.options.some((option) => option.id === target)) {
    const limit = targetLimitOf(game, attacker);
    const [rule, which] = limit
      ? ['3.3', limit.text]
      : ['4.3', 'territories, and never a fief, a reserve or one that is untargetable'];
    const text = `${powerName(game, attacker)} cannot target ${nameOf(game, target)}: only one of ${powerName(game, defender)}'s ${which}.`;
    throw illegal('illegal-target', text, rule, 'target');
  }
  const [mayBesiege] = chooseTarget.rule.run(game, args, { [attacker]: target ? [target] : [] }) ?? [];
  if (!siege) return;
  if (!mayBesiege) {
    const text = game.state.settings.sieges
      ? 'A siege needs a target that has a city, and that the attacker may hold.'
      : 'This campaign is played without sieges.';
    throw illegal('illegal-siege', text, '9.3', 'siege');
  }
  laySiege.rule.run(game, args, { [attacker]: ['yes'] });
}

/** No refusal here depends on which intrigues a hand holds, so trying names tells the organizer nothing. */
function checkCards(position: HrePosition, question: Question, side: Side, entered: EnteredSide): void {
  const { seat, cards = [], intrigue } = entered;
  const refuse = (code: string, text: string, rule = '4.4', name = 'cards'): Refusal =>
    illegal(code, `${powerName(position, seat)}: ${text}`, rule, `${side}.${name}`);
  const { options } = withoutSecrets(question);
  const stray = cards.find((id) => !options.some((option) => option.id === id));
  if (stray) {
    const isIntrigue = cardsOf(position.material).get(stray)?.deck === 'intrigue';
    if (isIntrigue && !position.state.settings.openHands)
      throw refuse('secret-intrigue', 'Say only that it fielded an intrigue. Its holder names it.', '4.10');
    throw refuse('cannot-field', `${nameOf(position, stray)} is not among the cards that it can field.`);
  }
  // Rule 4.4 treats all intrigues alike, so any that it holds can stand for the one that it fielded.
  const unnamed = intrigue ? playerOf(position, seat).intrigues.slice(0, 1) : [];
  if (intrigue && unnamed.length === 0)
    throw refuse('no-intrigue', 'It holds no intrigue.', '4.4', 'intrigue');
  const fault = faultOf(question, [...cards, ...unnamed]);
  if (fault) throw refuse(fault.code, fault.message, fault.details.rule);
}

function enterCards(game: HreGame, battle: Battle, entered: EnteredBattle): void {
  const args = { battle: battle.id };
  const questions = field.rule.ask!(game, args);
  SIDES.forEach((side, index) => checkCards(game, questions[index]!, side, entered[side]));
  field.rule.run(
    game,
    args,
    Object.fromEntries(SIDES.map((side) => [battle[side], entered[side].cards ?? []])),
  );
}

function intriguesOf(position: HrePosition, battle: Battle, seat: Power): FieldedCard[] {
  return fieldable(position, battle, seat).filter(({ deck }) => deck === 'intrigue');
}

/** Its holder may name none. Otherwise a tick made in error, or on purpose, would turn up a secret card. */
export const nameIntrigues = hreStep('name-intrigues', BattleArgs.extend({ seats: z.array(Power) }), {
  sealed: true,
  ask(position, { battle, seats }) {
    const prompt = `Which intrigue did you field in battle ${battle}?`;
    const note = 'The organizer has entered this battle, with an intrigue for you that only you can name.';
    const secret = !position.state.settings.openHands;
    return seats.map((seat) => {
      const held = intriguesOf(position, battleOf(position, battle), seat);
      const options = held.map(({ id, name, reason }) => ({ id, label: name, detail: reason, secret }));
      return singleChoice({ seat, battle, kind: 'name-intrigue', prompt, note }, options, []);
    });
  },
  run(game, { battle: id, seats }, answers) {
    const battle = battleOf(game, id);
    for (const seat of seats) {
      const card = intriguesOf(game, battle, seat).find((each) => each.id === choiceOf(answers, seat));
      if (card) fieldedBy(battle, seat).push(card);
      const text = card
        ? `${powerName(game, seat)} also fields ${card.name}.`
        : `${powerName(game, seat)} names no intrigue, although the organizer entered one.`;
      logEntry(game, { seat, battle: id }, 'intrigue-named', text, { card: card?.id });
    }
  },
});

/** No ground is rolled, since the table has been cleared already. */
export const enterResult = hreStep(
  'enter-result',
  BattleArgs.extend({ result: BattleResult, confirm: flag() }),
  {
    run(game, { battle: id, result, confirm }) {
      battleOf(game, id).phase = 'battle';
      report(game, id, result, null);
      if (confirm) confirmAndDraw(game, id);
    },
  },
);

export const enterBattle = defineCommand('enter-battle', (game: HreGame, entered: EnteredBattle): string => {
  const { result, confirm = true } = entered;
  const attacker = playerOf(game, entered.attacker.seat, 'attacker.seat');
  const defender = playerOf(game, entered.defender.seat, 'defender.seat');
  const refusal = whyCannotEnter(game, [attacker, defender]);
  if (refusal) throw refusal;
  if (result.wounded.length > 0)
    throw illegal('leader-not-present', 'No leader is wounded in this campaign.', '4.10', 'result.wounded');
  const battle = beginBattle(game, attacker.seat, defender.seat);
  const args = { battle: battle.id };
  const text = `Battle ${battle.id} was fought without phones, and the organizer entered it afterwards.`;
  logEntry(game, args, 'entered-afterwards', text);
  enterTarget(game, battle, entered);
  enterCards(game, battle, entered);
  const seats = SIDES.filter((side) => entered[side].intrigue).map((side) => battle[side]);
  game.schedule(battleScope(battle.id), [
    nameIntrigues({ ...args, seats }),
    resolveIntrigues(args),
    enterResult({ ...args, result, confirm }),
  ]);
  return battle.id;
});
