import type { MembersService } from '../access/members.service';
import { type Campaign, seatsOf } from '../campaigns/campaign';
import { commandersOf } from '../campaigns/people';
import { namesOrMachine } from '../campaigns/steward-seats';
import type { BattleView } from '../engine/battles';
import type { Position } from '../engine/game';
import { SIDES } from '../engine/outcome';
import { count, type Of, shape, texts } from '../engine/shapes';
import { Standing } from '../engine/standings';
import { capitalized } from '../engine/words';
import { Slug, Text } from '../platform/http/fields';

export const PublicStandingDto = shape('PublicStandingDto', {
  ...Standing.shape,
  rank: count(1).describe('From 1. Places may be shared.'),
  players: texts(['Max']).describe('Who holds each of its seats.'),
});
export type PublicStandingDto = Of<typeof PublicStandingDto>;

/** The standings of any ruleset, best first, with who plays each place. */
export function publicStandings(position: Position): PublicStandingDto[] {
  const { ruleset } = position;
  const seats = seatsOf(position);
  return ruleset.standings(position).map(({ id, name, score, leading, rank }, index) => {
    const own = ruleset.seatsOfSide?.(position, id) ?? [id];
    const players = seats.filter((seat) => own.includes(seat.id)).map((seat) => seat.name);
    return { id, name, rank: rank ?? index + 1, score, leading, players: [...new Set(players)] };
  });
}

export class CommandedSideDto {
  @Slug({ description: 'Its place in the standings.', example: 'sweden' }) id!: string;
  @Text({ example: 'Sweden' }) name!: string;
  @Text({ list: true, example: ['Anna'] }) commanders!: string[];
}

/** The attacker and the defender, each with the names of its commanders. */
export function commandedSides(
  campaign: Campaign,
  battle: BattleView,
  members: MembersService,
): CommandedSideDto[] {
  return SIDES.map((side) => ({
    id: battle[side],
    name: capitalized(battle.names[side]),
    commanders: namesOrMachine(members.named(commandersOf(campaign, battle, side)).map(({ name }) => name)),
  }));
}
