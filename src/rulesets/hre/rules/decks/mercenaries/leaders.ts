import { defineCommand } from '../../../../../engine/game';
import { illegal } from '../../../../../engine/refusal';
import { listOf } from '../../../../../engine/words';
import { cardOf, type Mercenary, type Territory, territoryOf } from '../../cards';
import { logEntry, outsideBattle } from '../../define';
import { losableTerritories, nonFiefsOf, playerOf, playerOutsideBattle, release } from '../../hands';
import { oddsOf } from '../../questions';
import type { HreGame, HrePosition, SeatContext } from '../../state';
import { type Power, powerName } from '../../war';
import { refillToThree } from '../pile';

/** A mercenary card's present leader: the original or, after his death, his replacement. The id stays the same. */
export type Leader = Omit<Mercenary, 'replacement'> & { replacement: Mercenary['replacement'] | null };

/** Rule 8.1: the territories that must remain free of fiefs. */
const MIN_NON_FIEFS = 2;

/** Rule 8.2: a replacement asks no fief, and leans to nobody. */
export function leaderOf(position: HrePosition, id: string): Leader {
  const card = cardOf(position, id) as Mercenary;
  if (!position.state.replaced.includes(id)) return card;
  return { id, ...card.replacement, leansTo: null, fief: 'none', replacement: null };
}

export function leadersOf(position: HrePosition, seat: Power): Leader[] {
  return playerOf(position, seat).contracts.map((contract) => leaderOf(position, contract.leader));
}

/** Rule 8.1: what could become a fief. No check for fielded cards is needed: nobody is asked between fielding and the spoils. */
export function grantable(position: HrePosition, seat: Power): Territory[] {
  return nonFiefsOf(position, seat).length > MIN_NON_FIEFS ? losableTerritories(position, seat) : [];
}

export function fiefsOf(position: HrePosition, seat: Power, leader: string): string[] {
  return playerOf(position, seat).contracts.find((contract) => contract.leader === leader)?.fiefs ?? [];
}

export function fiefNames(position: HrePosition, seat: Power, leader: string): string {
  return listOf(fiefsOf(position, seat, leader).map((id) => territoryOf(position, id).name));
}

/** His fiefs are freed. Unless someone then employs him, he is in the pile. */
export function endContract(game: HreGame, seat: Power, leader: string): void {
  const player = playerOf(game, seat);
  player.contracts = player.contracts.filter((contract) => contract.leader !== leader);
}

/** Rule 8.2: the card turns to its replacement, and a replacement leaves the game. */
export function die(game: HreGame, context: SeatContext, id: string): void {
  const { seat } = context;
  const { name, replacement } = leaderOf(game, id);
  const fiefs = fiefNames(game, seat, id);
  endContract(game, seat, id);
  if (replacement) {
    game.state.replaced.push(id);
    playerOf(game, seat).contracts.push({ leader: id, fiefs: [] });
  } else game.state.dead.push(id);
  const after = replacement ? `${replacement.name} takes his command` : 'His army disbands for good';
  const freed = fiefs ? `, and ${powerName(game, seat)} has ${fiefs} back` : '';
  logEntry(game, context, 'leader-died', `${name} is dead. ${after}${freed}.`, { card: id });
}

/** Rule 8.2: he and his fiefs go to the pile, and his employer generates until they have three territories. */
export function dismissLeader(
  game: HreGame,
  context: SeatContext,
  id: string,
  how: 'is dismissed from' | 'flees' = 'is dismissed from',
): void {
  const { seat } = context;
  const names = fiefNames(game, seat, id);
  const fiefs = [...fiefsOf(game, seat, id)];
  for (const fief of fiefs) release(game, fief);
  endContract(game, seat, id);
  const text = `${leaderOf(game, id).name} ${how} ${powerName(game, seat)}'s service${names ? `, and takes ${names} with him to the pile` : ''}.`;
  logEntry(game, context, 'leader-dismissed', text, { card: id, fiefs });
  refillToThree(game, context);
}

export const ASSASSINATION = oddsOf(3);

function employerContext(game: HreGame, leader: string, rule: string): SeatContext {
  const { seat, contracts } = playerOutsideBattle(game, game.seat, rule);
  if (!contracts.some((contract) => contract.leader === leader)) {
    throw illegal(
      'not-your-leader',
      `${powerName(game, seat)} employs no leader "${leader}".`,
      rule,
      'leader',
    );
  }
  return outsideBattle(seat);
}

/** Rule 8.2. */
export const dismiss = defineCommand('dismiss', (game: HreGame, { leader }: { leader: string }) =>
  dismissLeader(game, employerContext(game, leader, '8.2'), leader),
);

/** Rule 8.6: on 3 or more he dies; otherwise he leaves as if dismissed. */
export const assassinate = defineCommand('assassinate', (game: HreGame, { leader }: { leader: string }) => {
  const context = employerContext(game, leader, '8.6');
  const roll = game.dice(context.scope).roll(6, 'assassination');
  const succeeded = roll >= ASSASSINATION.needs;
  const plot = `${powerName(game, context.seat)} sends assassins after ${leaderOf(game, leader).name}`;
  logEntry(game, context, 'assassination', `${plot}, and they ${succeeded ? 'kill him' : 'fail'}.`, {
    card: leader,
    succeeded,
  });
  if (succeeded) die(game, context, leader);
  else dismissLeader(game, context, leader, 'flees');
  return { roll, succeeded };
});
