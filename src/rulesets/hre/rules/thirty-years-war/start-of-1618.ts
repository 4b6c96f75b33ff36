import { listOf } from '../../../../engine/words';
import { inBattle } from '../battle/battle';
import { isReserve, type Territory, territoryOf } from '../cards';
import { logEntry } from '../define';
import { gain, playerOf, territoriesOf } from '../hands';
import type { Battle, HreGame, HrePosition, Player } from '../state';
import { type Power, powerName } from '../war';
import { nameInSentence } from './war';

/** Rule 3.3. */
const HELD_BACK_STATES = ['United Provinces', 'Denmark'];
const FIRST_TURN: Partial<Record<Power, Player['firstTurn']>> = { france: 'defends', sweden: 'polish-war' };

const CLAIMS = {
  held: 'holds',
  influenced: 'influences',
  promised: 'will be joined after its first battle by',
};

/** Rules 3.2 and 3.3. */
export function takeHistoricalLands(game: HreGame, player: Player): void {
  const { seat } = player;
  const { territories } = game.material;
  const announce = (as: keyof typeof CLAIMS, cards: Territory[]): string[] => {
    const names = listOf(cards.map((card) => card.name));
    const ids = cards.map((card) => card.id);
    if (names)
      logEntry(game, { seat }, 'historical-start', `${powerName(game, seat)} ${CLAIMS[as]} ${names}.`, {
        cards: ids,
        as,
      });
    return ids;
  };
  const held = territories.filter((each) => each.historicalHolder === seat && !isReserve(each));
  const influenced = territories.filter((each) => each.historicalInfluence === seat);
  player.territories.push(...announce('held', held));
  player.influence = announce('influenced', influenced);
  player.firstTurn = FIRST_TURN[seat] ?? null;
  if (seat !== 'palatine') return;
  const allies = influenced.filter((each) => HELD_BACK_STATES.includes(each.state ?? ''));
  player.heldBack = announce('promised', allies);
  const mansfeld = game.material.mercenaries.find(({ id }) => id === 'mansfeld');
  if (!mansfeld) return;
  player.contracts.push({ leader: mansfeld.id, fiefs: [] });
  const text = `${mansfeld.name} serves ${nameInSentence(game, seat)}, and asks no fief.`;
  logEntry(game, { seat }, 'leader-hired', text, { card: mansfeld.id });
}

export function isPolish(territory: Territory): boolean {
  return territory.state === 'Poland';
}

/** Rule 3.3: Sweden may target only Poland until it has defended a battle or holds a part of it. */
function isAtWarWithPoland(position: HrePosition, seat: Power): boolean {
  return playerOf(position, seat).firstTurn === 'polish-war' && !territoriesOf(position, seat).some(isPolish);
}

export interface TargetLimit {
  allows(territory: Territory): boolean;
  /** What it allows, in words. */
  text: string;
}

export function targetLimitOf(position: HrePosition, seat: Power): TargetLimit | undefined {
  return isAtWarWithPoland(position, seat) ? { allows: isPolish, text: 'Polish territories' } : undefined;
}

/** The first-turn rule that still binds a player. */
export function firstTurnOf(position: HrePosition, { seat, firstTurn }: Player): Player['firstTurn'] {
  return firstTurn === 'defends' || isAtWarWithPoland(position, seat) ? firstTurn : null;
}

/** Rule 3.3: what a first battle changes. */
export function endFirstTurn(game: HreGame, battle: Battle, seat: Power): void {
  const player = playerOf(game, seat);
  if (seat === battle.defender || !isAtWarWithPoland(game, seat)) player.firstTurn = null;
  if (player.heldBack.length === 0) return;
  const names = listOf(player.heldBack.map((id) => territoryOf(game, id).name));
  const cards = [...player.heldBack];
  for (const id of cards) gain(game, seat, id);
  logEntry(game, inBattle(battle, seat), 'allies-join', `${powerName(game, seat)} is joined by ${names}.`, {
    cards,
  });
}
