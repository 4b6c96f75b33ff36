import { z } from 'zod';
import type { BattleView } from '../../../engine/battles';
import { count, type Of, shape, text } from '../../../engine/shapes';
import { battlesLeft, hasFoughtEnough, whyCannotFight } from './battle/opening';
import { battleOfSeat, battlesFought, playerOf } from './hands';
import { foughtIn } from './set-up';
import type { HrePosition, Player } from './state';
import { isMachine } from './steward/pace';
import { isParty } from './treaties/treaty';
import { Power, powerName } from './war';

export const Pairing = shape('PairingDto', {
  seats: z.array(Power).meta({ example: ['bavaria', 'sweden'] }),
  battles: z.array(count()).meta({ description: 'How many each has fought.', example: [1, 2] }),
  meetings: count(0).describe('How often they have fought each other.'),
});
export type Pairing = Of<typeof Pairing>;

export const Unpaired = shape('UnpairedDto', {
  seat: Power,
  reason: text('Is in battle 3.'),
  battle: text('3').nullable().describe('The battle that the player is still in.'),
});
export type Unpaired = Of<typeof Unpaired>;

export const Pairings = shape('HrePairingsDto', {
  pairings: z.array(Pairing).describe('The most pressing first.'),
  unpaired: z.array(Unpaired),
});
export type Pairings = Of<typeof Pairings>;

/** A battle that was fought to its end. */
export interface Meeting {
  id: string;
  attacker: string;
  defender: string;
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

/** The most battles for the night; then for those who have fought least; then between those who have met least. */
function better(one: Pairing[], other: Pairing[]): number {
  const battles = (night: Pairing[]): number => sum(night.flatMap((pairing) => pairing.battles));
  // Squared, so that two second meetings are preferred to one third.
  const meetings = (night: Pairing[]): number => sum(night.map((pairing) => pairing.meetings ** 2));
  return other.length - one.length || battles(one) - battles(other) || meetings(one) - meetings(other);
}

function reasonFor(position: HrePosition, player: Player, battlesToSpare: number): Unpaired {
  const battle = battleOfSeat(position, player.seat)?.id ?? null;
  const because = (reason: string): Unpaired => ({ seat: player.seat, reason, battle });
  if (battle) return because(`Is in battle ${battle}.`);
  if (hasFoughtEnough(position, player)) return because('Has fought its share of battles.');
  if (battlesToSpare <= 0) return because('The campaign has no more battles left.');
  const { treaties } = position.state.diplomacy;
  const hasTruce = treaties.some((treaty) => treaty.truceUntil && isParty(treaty, player.seat));
  return because(`No opponent is left who is free and not an ally${hasTruce ? ' or under a truce' : ''}.`);
}

/** Every battle that could be opened among those present. */
function possiblePairings(position: HrePosition, present: Player[], past: Meeting[]): Pairing[] {
  return present.flatMap((one, index) =>
    present
      .slice(index + 1)
      .filter((other) => !whyCannotFight(position, [one, other]))
      .map((other) => ({
        seats: [one.seat, other.seat],
        battles: [one, other].map(battlesFought),
        meetings: past.filter((battle) => foughtIn(one, battle) && foughtIn(other, battle)).length,
      })),
  );
}

/** A club night's battles among those present. Every way is weighed: ten powers have 9,496, but few groups are ever left over. */
export function pairUp(position: HrePosition, present: Player[], past: Meeting[]): Pairings {
  const possible = possiblePairings(position, present, past);
  const bestOfGroup = new Map<string, Pairing[]>();
  const best = ([first, ...rest]: Power[], most: number): Pairing[] => {
    if (!first || most <= 0) return [];
    const group = [most, first, ...rest].join();
    if (!bestOfGroup.has(group)) {
      const nights = possible
        .filter(({ seats }) => seats[0] === first && rest.includes(seats[1]!))
        .map((pairing) => [
          pairing,
          ...best(
            rest.filter((seat) => seat !== pairing.seats[1]),
            most - 1,
          ),
        ]);
      bestOfGroup.set(group, [...nights, best(rest, most)].sort(better)[0]!);
    }
    return bestOfGroup.get(group)!;
  };
  const left = battlesLeft(position);
  const pairings = best(
    present.map(({ seat }) => seat),
    left,
  ).toSorted((one, other) => better([one], [other]));
  const unpaired = present
    .filter(({ seat }) => !pairings.some(({ seats }) => seats.includes(seat)))
    .map((player) => reasonFor(position, player, left - pairings.length));
  return { pairings, unpaired };
}

/** Rule 16.7, for the night's plan. */
export function trucesAmong(position: HrePosition, seats: string[]): string[] {
  return position.state.diplomacy.treaties
    .filter(({ from, to, truceUntil }) => truceUntil && seats.includes(from) && seats.includes(to))
    .map(
      ({ from, to }) =>
        `${powerName(position, from)} and ${powerName(position, to)} have a truce, so they are not paired.`,
    );
}

/** Pairs the players in these seats, or without them all but the machine powers. */
export function pairSeats(
  position: HrePosition,
  seats: string[] | undefined,
  battles: BattleView[],
): Pairings {
  const named = seats?.map((seat) => playerOf(position, seat, 'present'));
  const present = position.state.players.filter(
    (player) => named?.includes(player) ?? !isMachine(position, player.seat),
  );
  return pairUp(
    position,
    present,
    battles.filter(({ phase }) => phase === 'finished'),
  );
}
