// After each command: what has run out, or can no longer be kept.
import { areAllies, hasFoughtEnough } from '../battle/opening';
import { logEntry } from '../define';
import { battlesFought, playerOf } from '../hands';
import type { HreGame, HrePosition, Player } from '../state';
import { type Power, powerName } from '../war';
import { lapseOffers } from './offers';
import { endTreaty, truceBetween, votesPromisedIn } from './promises';
import { isParty, type Treaty } from './treaty';

/** How many more battles each party must fight before the truce is over, `from` first. */
export function truceLeft(position: HrePosition, { from, to, truceUntil = [0, 0] }: Treaty): number[] {
  return [from, to].map((seat, index) =>
    Math.max(0, truceUntil[index]! - battlesFought(playerOf(position, seat))),
  );
}

/** Rule 16.7: the one of these two whom a truce between them leaves with nobody to fight. */
export function strandedBy(
  position: HrePosition,
  { from, to }: Pick<Treaty, 'from' | 'to'>,
): Power | undefined {
  const parties = [playerOf(position, from), playerOf(position, to)] as const;
  if (areAllies(...parties)) return undefined;
  const others = position.state.players.filter((each) => !parties.includes(each));
  // Rule 10.2: for one who has fought its share, the organizer can still open a battle against anyone.
  const couldMeet = (player: Player, other: Player): boolean =>
    hasFoughtEnough(position, player) || !hasFoughtEnough(position, other);
  const hasRival = (player: Player): boolean =>
    others.some(
      (other) =>
        couldMeet(player, other) &&
        !areAllies(player, other) &&
        !truceBetween(position, player.seat, other.seat),
    );
  return parties.find((player) => !hasRival(player))?.seat;
}

function watchTruce(game: HreGame, treaty: Treaty): void {
  const { from, to, number } = treaty;
  const hasRunOut = truceLeft(game, treaty).every((battles) => battles === 0);
  const stranded = hasRunOut ? undefined : strandedBy(game, treaty);
  if (!hasRunOut && !stranded) return;
  delete treaty.truceUntil;
  const why = stranded
    ? `ends with no blame, as ${powerName(game, stranded)} has nobody else to fight`
    : 'has run out';
  const text = `The truce between ${powerName(game, from)} and ${powerName(game, to)} ${why}.`;
  logEntry(game, { seat: from }, 'truce-ended', text, { to, treaty: number, stranded });
}

function isFulfilled({ state }: HrePosition, treaty: Treaty): boolean {
  const isMarching = state.diplomacy.detachments.some((each) => each.treaty === treaty.number);
  return !treaty.truceUntil && !isMarching && votesPromisedIn(treaty).length === 0;
}

export function watchTreaties(game: HreGame): void {
  if (!game.state.settings.treaties) return;
  for (const treaty of game.state.diplomacy.treaties) {
    if (treaty.truceUntil) watchTruce(game, treaty);
    if (isFulfilled(game, treaty)) endTreaty(game, treaty, 'kept');
  }
  lapseOffers(game);
}

/** Rule 3.4: a power that retires takes its promises and grievances with it, so that no latecomer inherits them. */
export function releaseFromTreaties(game: HreGame, seat: Power): void {
  const { diplomacy, players } = game.state;
  for (const treaty of diplomacy.treaties.filter((each) => isParty(each, seat))) {
    const { from, to, number } = treaty;
    endTreaty(game, treaty, 'void');
    const text = `The treaty between ${powerName(game, from)} and ${powerName(game, to)} is void, with no blame.`;
    logEntry(game, { seat: from }, 'treaty-void', text, { to, treaty: number });
  }
  // Troops that are in a battle stay until it is over.
  diplomacy.detachments = diplomacy.detachments.filter(
    (each) => each.battle ?? (each.seat !== seat && each.other !== seat),
  );
  for (const { dealings } of players) dealings.wrongedBy = dealings.wrongedBy.filter((each) => each !== seat);
}
