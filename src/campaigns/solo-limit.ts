import type { Caller } from '../access/request-context';
import { conflict } from '../engine/refusal';
import type { Transaction } from '../platform/storage/transaction';

export const MOST_SOLO_RUNNING = 3;
/** A deleted campaign stays on the disk for a month, so starting and deleting must not go on without end. */
export const MOST_SOLO_A_DAY = 20;

const DAY_MS = 24 * 60 * 60 * 1000;

const SOLO_SEASONS = `SELECT
    count(*) FILTER (WHERE "createdAt" > ?) AS "today",
    count(*) FILTER (WHERE "deletedAt" IS NULL AND
      (SELECT status FROM commands WHERE "campaignId" = campaigns.id ORDER BY version DESC LIMIT 1) = 'running') AS running
  FROM campaigns WHERE options ->> '$.solo' AND EXISTS (SELECT 1 FROM json_tree(people, '$.seats') WHERE atom = ?)`;

/** Call it last in a write that starts, restores or reopens a member's solo season. The organizer has no limit. */
export async function refuseTooManySolo(
  transaction: Transaction,
  { member, serverOrganizer }: Caller,
): Promise<void> {
  if (serverOrganizer || !member) return;
  const manager = await transaction.manager();
  const [counts] = await manager.query<{ today: number; running: number }[]>(SOLO_SEASONS, [
    Date.now() - DAY_MS,
    member.id,
  ]);
  if (counts!.running > MOST_SOLO_RUNNING)
    throw conflict(
      'too-many-solo',
      `You are playing ${MOST_SOLO_RUNNING} seasons alone already. End or delete one first, on its More page.`,
    );
  if (counts!.today > MOST_SOLO_A_DAY)
    throw conflict(
      'too-many-solo',
      `You have begun ${MOST_SOLO_A_DAY} seasons alone within a day. Try again tomorrow.`,
    );
}
