// Rule 14.3: how many battles the machine powers fight among themselves.
import type { Brief } from '../../../../engine/game';
import { areAllies, battlesLeft, challenge, hasFoughtEnough } from '../battle/opening';
import { battleOfSeat, battlesFought, playerOf } from '../hands';
import { leaveAlliance } from '../politics/alliances';
import type { HreCommand, HreGame, HrePosition, Player } from '../state';
import { truceBetween } from '../treaties/promises';
import { isStalled } from '../waits';
import type { Power } from '../war';
import { beginEnd } from '../winning/ending';
import type { SeatView } from './view';
import { shareOfBattles, sum } from './worth';

export function isMachine({ snapshot }: HrePosition, seat: Power): boolean {
  return snapshot.seats.some(({ id, steward }) => id === seat && steward === 'machine');
}

function membersIn(position: HrePosition): Player[] {
  return position.state.players.filter(({ seat }) => !isMachine(position, seat));
}

/** How many battles these players may still open before each has had `share`. */
function battlesDue(view: SeatView, players: Player[], share: number): number {
  const begun = (player: Player): number => battlesFought(player) + (battleOfSeat(view, player.seat) ? 1 : 0);
  return sum(players.map((player) => Math.max(0, share - begun(player))));
}

/** A challenge to another machine power, if both have fought less than the members and a battle is to spare. */
export function keepLevel(view: SeatView, brief: Brief): HreCommand | undefined {
  const { players, challenges, settings, numbered } = view.state;
  const members = membersIn(view);
  if (members.length === 0) return undefined;
  // One at a time, and a member's challenge comes first.
  if (challenges.some(({ opponent }) => isMachine(view, opponent))) return undefined;
  const machines = players.filter((player) => !members.includes(player));
  const level = Math.floor(sum(members.map(battlesFought)) / members.length);
  const behind = machines
    .filter(
      (each) => battlesFought(each) < level && !battleOfSeat(view, each.seat) && !hasFoughtEnough(view, each),
    )
    .sort((a, b) => battlesFought(a) - battlesFought(b));
  const self = playerOf(view, view.seat);
  if (!behind.includes(self)) return undefined;

  // The members may want all their battles against machines, so those keep both the battles and the room for them.
  const needed = battlesDue(view, members, shareOfBattles(view));
  const room = battlesDue(view, machines, settings.battlesEach ?? Infinity);
  if (battlesLeft(view) - 1 < needed || room - 2 < needed) return undefined;

  const rivalsOf = (player: Player): Player[] =>
    behind.filter(
      (each) => each !== player && !areAllies(each, player) && !truceBetween(view, each.seat, player.seat),
    );
  const seeker = behind.find((player) => rivalsOf(player).length > 0);
  if (!seeker) {
    // Only those whom it may not fight are behind too. It waits a round for another rival, unless there will be none.
    const mustFight = needed === 0 || battlesFought(self) < level - 1;
    return mustFight && behind.some((each) => each !== self && areAllies(each, self))
      ? leaveAlliance()
      : undefined;
  }
  if (seeker !== self) return undefined;
  const rivals = rivalsOf(self);
  const furthest = rivals.filter((each) => battlesFought(each) === battlesFought(rivals[0]!));
  return challenge({ opponent: brief.dice(`battle-${numbered.battle + 1}`).pick(furthest, 'opponent').seat });
}

/** Nobody need call the peace when the members have fought their share, and the machine powers can fight no more. */
export function endIfPlayedOut(game: HreGame): void {
  if (!isStalled(game)) return;
  const members = membersIn(game);
  const hasMachines = members.length < game.state.players.length;
  if (hasMachines && members.length > 0 && members.every((member) => hasFoughtEnough(game, member)))
    beginEnd(game, 'The last battle has been fought.', { cause: 'last-battle' });
}
