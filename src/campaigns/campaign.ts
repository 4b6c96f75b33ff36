import { z } from 'zod';
import { sha256 } from '../dice/seed';
import { type Position, seatTitle } from '../engine/game';
import { notFound } from '../engine/refusal';
import { STEWARD_ROLES } from '../engine/seats';
import { flag, type Of, shape, slug, text } from '../engine/shapes';
import { temperOf } from '../engine/steward';
import type { CampaignEntity, CommandEntity, Seed } from './campaign.entity';

/** What a command's row says of the campaign, besides its snapshot. */
export type Head = Pick<CommandEntity, 'version' | 'lastSeq' | 'waiting' | 'spent'>;

/** A stored campaign as one command left it. */
export interface Campaign<S = unknown, M = unknown>
  extends Position<S, M>, Readonly<Omit<CampaignEntity, 'ruleset' | 'material'>>, Readonly<Head> {
  /** Counts the public changes that logged nothing, since it was loaded. It is not stored. */
  readonly quietChanges: number;
}

export const TitledSeat = shape('SeatDto', {
  id: slug('bavaria'),
  name: text('Max').describe("Its members' names, or what its machine is called."),
  title: text('Bavaria').describe('What the rules call it.'),
  retired: flag(),
  steward: z
    .enum(STEWARD_ROLES)
    .nullable()
    .describe('Why a steward plays it: it has no member, or that is away.'),
  temper: z
    .object({ id: slug('bold'), name: text('Bold'), line: text('It fields all that it has.') })
    .nullable()
    .describe("A machine power's."),
});
export type TitledSeat = Of<typeof TitledSeat>;

export function isPublic({ options }: Pick<Campaign, 'options'>): boolean {
  return options.visibility === 'public';
}

/** Strangers and search engines may find it. */
export function isListed(campaign: Pick<Campaign, 'options'>): boolean {
  return isPublic(campaign) && campaign.options.listed === true;
}

export function seatsOf(position: Position): TitledSeat[] {
  return position.snapshot.seats.map(({ id, name, retired = false, steward = null }) => ({
    id,
    name,
    retired,
    title: seatTitle(position, id),
    steward,
    temper: (steward && temperOf(position, id)) ?? null,
  }));
}

export function seatOf(position: Position, id: string): TitledSeat {
  const seat = seatsOf(position).find((each) => each.id === id);
  if (!seat) throw notFound('unknown-seat', `This campaign has no seat "${id}".`);
  return seat;
}

export function areOnOneSide(position: Position, seat: string, other: string): boolean {
  const { ruleset } = position;
  const sides = ruleset.standings(position).map(({ id }) => ruleset.seatsOfSide?.(position, id) ?? [id]);
  return sides.some((seats) => seats.includes(seat) && seats.includes(other));
}

/** The places that have won, or would if the campaign ended now, each with its seats. */
export function championsOf(position: Position): { id: string; name: string; seats: string[] }[] {
  const { ruleset } = position;
  return ruleset
    .standings(position)
    .filter(({ leading }) => leading)
    .map(({ id, name }) => ({ id, name, seats: ruleset.seatsOfSide?.(position, id) ?? [id] }));
}

export type SeedView = Omit<Seed, 'value'> & { hash: string; value: string | null };

/** A seed's hash is public from the start, and the seed itself once it is no longer in use. */
export function viewSeeds({ seeds, snapshot }: Campaign): SeedView[] {
  return seeds.map(({ value, given, fromSeq }, index) => {
    const spent = index < seeds.length - 1 || snapshot.status === 'finished';
    return { hash: sha256(value), value: spent ? value : null, given, fromSeq };
  });
}
