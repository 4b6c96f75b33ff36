import { battleScope } from '../../../../engine/battles';
import { defineCommand } from '../../../../engine/game';
import { chooseOne } from '../../../../engine/question';
import {
  conflict,
  forbidden,
  illegal,
  needsConfirming,
  type Refusal,
  stillInBattle,
} from '../../../../engine/refusal';
import { countOf } from '../../../../engine/words';
import { bribe } from '../decks/mercenaries/bribes';
import { hreStep, logEntry } from '../define';
import { battleOfSeat, battlesFought, findPlayer, playerOf } from '../hands';
import { nameUnderdog } from '../post-battle/spoils';
import { choiceOf } from '../questions';
import { type Battle, Challenge, type HreGame, type HrePosition, type Player } from '../state';
import { BAN_APPLIES, banApplies } from '../thirty-years-war/events/ban-on-foreign-troops';
import { callUpDetachments } from '../treaties/detachments';
import { breakTruce, perfidyWarning, truceBetween } from '../treaties/promises';
import { type Power, powerName } from '../war';
import { BattleArgs, battleOf, combatants, inBattle } from './battle';
import { field, resolveIntrigues } from './field';
import { takeTheField } from './result';
import { chooseTarget } from './target';

/** Rule 10.2: open battles count toward the limit. */
export function battlesLeft({ state }: HrePosition): number {
  return state.ending ? 0 : state.settings.battleLimit - state.battlesFinished - state.battles.length;
}

export function hasFoughtEnough({ state }: HrePosition, player: Player): boolean {
  return battlesFought(player) >= (state.settings.battlesEach ?? Infinity);
}

export function areAllies(one: Player, other: Player): boolean {
  return one.alliance !== null && one.alliance === other.alliance;
}

/** Rules 4.1, 9.2, 10.2 and 16.7: why these two cannot fight now. Only the organizer may pass over `battlesEach`. */
export function whyCannotFight(
  position: HrePosition,
  pair: [Player, Player],
  byOrganizer = false,
): Refusal | undefined {
  const [one, other] = pair;
  if (one === other) return illegal('same-seat', 'A power cannot fight itself.', '4.1');
  if (position.state.heirs)
    return conflict('not-dealt', 'The hands are dealt once every power has chosen what it keeps.', '17.3');
  if (battlesLeft(position) <= 0) {
    const text = position.state.ending
      ? 'The campaign is ending.'
      : 'The last battle of the campaign has been opened.';
    return conflict('no-more-battles', text, '10.2');
  }
  if (areAllies(one, other)) {
    return illegal(
      'allies',
      `${powerName(position, one.seat)} and ${powerName(position, other.seat)} are allies.`,
      '9.2',
    );
  }
  for (const player of pair) {
    const who = powerName(position, player.seat);
    const battle = battleOfSeat(position, player.seat);
    if (battle) return stillInBattle(who, battle.id, '4.1');
    if (!byOrganizer && hasFoughtEnough(position, player)) {
      const fought = countOf(battlesFought(player), 'battle');
      return illegal(
        'battles-each',
        `${who} has fought ${fought}. Only the organizer can open more.`,
        '10.2',
      );
    }
  }
  // Last, since a challenger may break a truce only if nothing else is in the way.
  if (!truceBetween(position, one.seat, other.seat)) return undefined;
  const text = `${powerName(position, one.seat)} and ${powerName(position, other.seat)} have sworn a truce.`;
  return illegal('truce', text, '16.7');
}

/** Holds the battle while either player has an organizer's draw to settle, since that may change their hand. */
export const awaitOrganizerDraws = hreStep('gather', BattleArgs, {
  held: (position, { battle }) =>
    position.state.draws.some((draw) => combatants(battleOf(position, battle)).includes(draw.seat)),
  run: () => undefined,
});

export function newBattle(position: HrePosition, id: string, attacker: Power, defender: Power): Battle {
  return {
    id,
    phase: 'pre-battle',
    attacker,
    defender,
    ban: banApplies(position, defender),
    target: null,
    siege: false,
    fielded: null,
    result: null,
    entered: [],
    offer: [],
    spoils: [],
  };
}

/** Numbers a battle and tells of it. `why` follows the defender's name. */
export function beginBattle(game: HreGame, attacker: Power, defender: Power, why = ''): Battle {
  const id = String(++game.state.numbered.battle);
  const battle = newBattle(game, id, attacker, defender);
  game.state.battles.push(battle);
  callUpDetachments(game, battle);
  const ban = battle.ban ? ` ${BAN_APPLIES}.` : '';
  const text = `Battle ${id}: ${powerName(game, attacker)} attacks ${powerName(game, defender)}${why}.${ban}`;
  logEntry(game, { battle: id }, 'battle-opened', text, { attacker, defender });
  nameUnderdog(game, battle);
  return battle;
}

export function openBattle(game: HreGame, pair: [Player, Player]): string {
  const id = String(game.state.numbered.battle + 1);
  // Rules 4.2 and 3.3: dice choose the attacker, but a first-turn rule may make one of the two defend.
  const eligible = pair.filter((player) => player.firstTurn !== 'defends');
  const attacker = game.dice(battleScope(id)).pick(eligible, 'attacker').seat;
  const defender = pair.find((player) => player.seat !== attacker)!.seat;
  const why = eligible.length === 1 ? ', which defends in its first battle' : '';
  const battle = beginBattle(game, attacker, defender, why);
  const args = { battle: id };
  game.schedule(battleScope(id), [
    awaitOrganizerDraws(args),
    chooseTarget(args),
    ...combatants(battle).map((seat) => bribe(inBattle(battle, seat))),
    field(args),
    resolveIntrigues(args),
    takeTheField(args),
  ]);
  return id;
}

/** Rule 4.1: the organizer opens a battle for two players. */
export const arrangeBattle = defineCommand('open-battle', (game: HreGame, { seats }: { seats: string[] }) => {
  const [one, other, ...more] = seats.map((seat) => playerOf(game, seat, 'seats'));
  if (!one || !other || more.length > 0)
    throw illegal('two-seats', 'Name exactly two powers.', '4.1', 'seats');
  const refusal = whyCannotFight(game, [one, other], true);
  if (refusal) throw refusal;
  return openBattle(game, [one, other]);
});

function scopeOf({ number }: Challenge): string {
  return `challenge-${number}`;
}

function close(
  game: HreGame,
  closed: Challenge,
  type: `challenge-${'accepted' | 'declined' | 'withdrawn' | 'lapsed'}`,
  outcome: string,
): void {
  game.state.challenges = game.state.challenges.filter((each) => each.number !== closed.number);
  game.close(scopeOf(closed));
  const text = `${powerName(game, closed.challenger)}'s challenge to ${powerName(game, closed.opponent)} ${outcome}`;
  logEntry(game, { seat: closed.challenger }, type, text, { opponent: closed.opponent });
}

export function challengeBetween({ state }: HrePosition, one: Player, other: Player): Challenge | undefined {
  const seats = [one.seat, other.seat];
  return state.challenges.find((each) => seats.includes(each.challenger) && seats.includes(each.opponent));
}

export const answerChallenge = hreStep('answer-challenge', Challenge, {
  ask: (position, { challenger, opponent }) => [
    chooseOne(
      {
        seat: opponent,
        rival: challenger,
        kind: 'challenge',
        prompt: `Accept ${powerName(position, challenger)}'s challenge?`,
      },
      [
        { id: 'accept', label: 'Accept', detail: 'The battle opens, and dice choose the attacker.' },
        { id: 'decline', label: 'Decline' },
      ],
    ),
  ],
  run(game, open, answers) {
    if (choiceOf(answers, open.opponent) !== 'accept')
      return close(game, open, 'challenge-declined', 'is declined.');
    close(game, open, 'challenge-accepted', 'is accepted.');
    openBattle(game, [playerOf(game, open.challenger), playerOf(game, open.opponent)]);
  },
});

/** Rule 4.1: a player challenges, and the other accepts or declines. Rule 16.6: `confirm` breaks a truce. */
export const challenge = defineCommand(
  'challenge',
  (game: HreGame, input: { opponent: string; confirm?: boolean }): Challenge => {
    const challenger = playerOf(game, game.seat);
    const opponent = playerOf(game, input.opponent, 'opponent');
    const refusal = whyCannotFight(game, [challenger, opponent]);
    if (refusal?.code === 'truce') {
      const warning = `${refusal.message} ${perfidyWarning(game, 'A challenge', opponent.seat)}`;
      if (!input.confirm) throw needsConfirming(warning, '16.6');
      breakTruce(game, truceBetween(game, challenger.seat, opponent.seat)!, challenger.seat);
    } else if (refusal) throw refusal;
    const standing = challengeBetween(game, challenger, opponent);
    if (standing) {
      const text = `${powerName(game, standing.opponent)} has yet to answer ${powerName(game, standing.challenger)}'s challenge.`;
      throw conflict('already-challenged', text, '4.1');
    }
    const made = {
      number: ++game.state.numbered.challenge,
      challenger: challenger.seat,
      opponent: opponent.seat,
    };
    game.state.challenges.push(made);
    game.schedule(scopeOf(made), [answerChallenge(made)]);
    logEntry(
      game,
      challenger,
      'challenge',
      `${powerName(game, made.challenger)} challenges ${powerName(game, made.opponent)}.`,
      { opponent: made.opponent },
    );
    return made;
  },
);

export const withdrawChallenge = defineCommand(
  'withdraw-challenge',
  (game: HreGame, input: { id: string }) => {
    const open = game.state.challenges.find((each) => String(each.number) === input.id);
    if (!open) throw conflict('challenge-closed', 'That challenge is not open.');
    if (open.challenger !== game.seat)
      throw forbidden('not-your-challenge', 'Only the challenger can withdraw it.');
    close(game, open, 'challenge-withdrawn', 'is withdrawn.');
  },
);

/** A challenge lapses as soon as its battle could no longer be opened. */
export function lapseChallenges(game: HreGame): void {
  for (const open of game.state.challenges) {
    const challenger = findPlayer(game, open.challenger);
    const opponent = findPlayer(game, open.opponent);
    const retired = `${powerName(game, challenger ? open.opponent : open.challenger)} has retired.`;
    const cause = challenger && opponent ? whyCannotFight(game, [challenger, opponent])?.message : retired;
    if (cause) close(game, open, 'challenge-lapsed', `lapses. ${cause}`);
  }
}
