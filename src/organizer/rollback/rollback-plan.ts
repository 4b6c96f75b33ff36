import { type EntityManager, In, MoreThan } from 'typeorm';
import { type Campaign, seatsOf, type TitledSeat } from '../../campaigns/campaign';
import { CommandEntity, LogEntryEntity, readSnapshot } from '../../campaigns/campaign.entity';
import { upgrade } from '../../engine/formats';
import { SEAT_JOINED } from '../../engine/log';
import { conflict, illegal } from '../../engine/refusal';
import type { Seat } from '../../engine/seats';
import type { Snapshot } from '../../engine/snapshot';
import { SEAT_MEMBERS_CHANGED } from '../../seating/seating.service';

/** These commands log things outside the snapshot, such as a new token. A rollback leaves their entries in force. */
const LASTING_COMMANDS = ['notice', 'name-seat', 'set-away', 'rollback'];

/** As much of a later entry as the plan needs. There may be thousands, so they are not read whole. */
interface LaterEntry {
  seq: number;
  version: number;
  type: string;
  battle: string | null;
  seat: string | null;
}

const LATER_ENTRIES = `
  SELECT seq, version, entry ->> '$.type' AS type, entry ->> '$.data.battle' AS battle, entry ->> '$.data.seat' AS seat
  FROM log WHERE campaignId = ? AND seq > ? AND seq <= ? AND NOT undone ORDER BY seq`;

/** What a rollback would do. The preview shows it, and the rollback does it. */
export interface RollbackPlan {
  /** The last command to keep. */
  kept: Pick<CommandEntity, 'version' | 'lastSeq'>;
  snapshot: Snapshot;
  undone: LaterEntry[];
  /** Later entries that stay true, such as an export or a hand-over. */
  lasting: LaterEntry[];
  /** Seats that have changed hands since, as they are now. */
  handedOver: TitledSeat[];
  /** Seats that keep a member, but have other names now. */
  renamed: TitledSeat[];
  /** Seats that had not yet joined. */
  leaving: TitledSeat[];
  /** A finished campaign would run again. Its seed became public at the end, so it needs a new one. */
  reopens: boolean;
}

async function commandOf(manager: EntityManager, campaign: Campaign, seq: number): Promise<CommandEntity> {
  if (seq > campaign.lastSeq) {
    throw illegal('unknown-entry', `The chronicle ends at entry ${campaign.lastSeq}.`, undefined, 'toSeq');
  }
  const campaignId = campaign.id;
  const { version } = await manager.findOneByOrFail(LogEntryEntity, { campaignId, seq });
  const command = await manager.findOneByOrFail(CommandEntity, { campaignId, version });
  if (command.undone) {
    throw conflict('entry-undone', `An earlier rollback went back past entry ${seq}. Choose another entry.`);
  }
  return command;
}

export async function planRollback(
  manager: EntityManager,
  campaign: Campaign,
  toSeq: number,
): Promise<RollbackPlan> {
  const kept = await commandOf(manager, campaign, toSeq);
  const snapshot = upgrade(campaign.ruleset, readSnapshot(kept));
  const campaignId = campaign.id;
  const later = await manager.query<LaterEntry[]>(LATER_ENTRIES, [
    campaignId,
    kept.lastSeq,
    campaign.lastSeq,
  ]);
  const lastingCommands = await manager.find(CommandEntity, {
    select: { campaignId: true, version: true },
    where: { campaignId, version: MoreThan(kept.version), name: In(LASTING_COMMANDS) },
  });
  const lastingVersions = new Set(lastingCommands.map(({ version }) => version));
  // Another battle will get the number of an undone one, so even a lasting entry about that goes with it.
  const undoneBattles = new Set(
    later.filter(({ type }) => type === 'battle-opened').map(({ battle }) => battle),
  );
  const staysTrue = ({ type, version, battle }: LaterEntry): boolean =>
    type === 'hand-over' || (lastingVersions.has(version) && !undoneBattles.has(battle));
  const seatThen = ({ id }: TitledSeat): Seat | undefined => snapshot.seats.find((seat) => seat.id === id);
  const logged = (type: string, { id }: TitledSeat): boolean =>
    later.some((entry) => entry.type === type && entry.seat === id);
  const hasNewName = (seat: TitledSeat): boolean => seatThen(seat)?.name !== seat.name;
  // A seat also changes hands when one member retires and another joins as the same power.
  const changedHands = (seat: TitledSeat): boolean =>
    logged('hand-over', seat) ||
    (hasNewName(seat) && (logged(SEAT_JOINED, seat) || !logged(SEAT_MEMBERS_CHANGED, seat)));
  const seats = seatsOf(campaign);
  return {
    kept,
    snapshot,
    undone: later.filter((logEntry) => !staysTrue(logEntry)),
    lasting: later.filter(staysTrue),
    handedOver: seats.filter(seatThen).filter(changedHands),
    renamed: seats.filter((seat) => seatThen(seat) && hasNewName(seat) && !changedHands(seat)),
    leaving: seats.filter((seat) => !seatThen(seat)),
    reopens: campaign.snapshot.status === 'finished' && snapshot.status === 'running',
  };
}
