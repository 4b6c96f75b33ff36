// An export is read from the database outside the write queue, so that play goes on.
import { inflateRawSync } from 'node:zlib';
import { Between, type EntityManager, LessThanOrEqual } from 'typeorm';
import type { MembersService } from '../../access/members.service';
import type { Campaign } from '../../campaigns/campaign';
import { CommandEntity, LogEntryEntity, RecordEntity } from '../../campaigns/campaign.entity';
import { everyoneIn } from '../../campaigns/people';
import { upgrade } from '../../engine/formats';
import type { Snapshot } from '../../engine/snapshot';
import { OLDEST_FIRST } from '../../stories/albums.service';
import { type Contribution, PhotoEntity, PhotoFileEntity, StoryEntity } from '../../stories/stories.entity';
import { historyPacker } from './export-format';
import {
  EXPORT_FORMAT,
  EXPORT_VERSION,
  type ExportDto,
  type ExportedCommandDto,
  type ExportedContributionDto,
  type ExportedEntryDto,
  type ExportedPeopleDto,
  type ExportedPhotoDto,
} from './export.dto';

const ROWS_PER_READ = 100;

/** A list that is too long to hold as objects: it is read a few rows at a time. */
export type Batches<Item> = AsyncGenerator<Item[]>;

/** Tokens and webhooks belong to the server, and are left out. */
export interface Contents {
  fields: Omit<ExportDto, 'checksum' | 'log' | 'commands' | 'photos'> & {
    log: Batches<ExportedEntryDto>;
    commands: Batches<ExportedCommandDto>;
  };
  /** Each with its picture, one at a time. */
  photos: AsyncGenerator<[ExportedPhotoDto, Buffer]>;
  /** The size of each picture. */
  photoBytes: number[];
}

const iso = (time: number): string => new Date(time).toISOString();

function* ranges(last: number): Generator<[number, number]> {
  for (let from = 1; from <= last; from += ROWS_PER_READ)
    yield [from, Math.min(last, from + ROWS_PER_READ - 1)];
}

async function* readLog(reader: EntityManager, { id, lastSeq }: Campaign): Batches<ExportedEntryDto> {
  for (const range of ranges(lastSeq)) {
    const batch = await reader.find(LogEntryEntity, {
      where: { campaignId: id, seq: Between(...range) },
      order: { seq: 'ASC' },
    });
    yield batch.map(({ seq, version, undone, entry }) => ({ seq, command: version, undone, ...entry }));
  }
}

function withoutLetters({ ruleset }: Campaign, json: Buffer): Buffer {
  const snapshot = upgrade(ruleset, JSON.parse(json.toString()) as Snapshot);
  ruleset.letters!.erase(snapshot.state);
  return Buffer.from(JSON.stringify(snapshot));
}

/** A finished campaign's file is for the whole club, so it leaves out what two seats wrote to each other. */
async function* readCommands(reader: EntityManager, campaign: Campaign): Batches<ExportedCommandDto> {
  const pack = historyPacker();
  const withheld = campaign.snapshot.status === 'finished' ? campaign.ruleset.letters?.commands : [];
  let hasLetters = false;
  for (const range of ranges(campaign.version)) {
    const batch = await reader.find(CommandEntity, {
      where: { campaignId: campaign.id, version: Between(...range) },
      order: { version: 'ASC' },
    });
    yield batch.map(({ version, at, actor, name, input, undone, snapshot }) => {
      const isLetter = withheld?.includes(name) ?? false;
      hasLetters ||= isLetter;
      const json = inflateRawSync(snapshot);
      return {
        number: version,
        at: iso(at),
        actor: isLetter ? { by: 'player', seat: null } : actor,
        name,
        input: isLetter ? null : (input ?? null),
        undone,
        snapshot: pack(hasLetters ? withoutLetters(campaign, json) : json),
      };
    });
  }
}

/** `everyone` has the ids of those whom the export names, in its order. */
function exportPeople({ people }: Campaign, members: MembersService, everyone: string[]): ExportedPeopleDto {
  const places = (ids: string[]): number[] => ids.map((id) => everyone.indexOf(id));
  const removed = everyone.filter((id) => members.find(id)!.removedAt !== null);
  return {
    ...(removed.length > 0 && { removed: places(removed) }),
    names: members.named(everyone).map(({ name }) => name),
    seats: Object.entries(people.seats).map(([id, ids]) => ({
      id,
      members: places(ids),
      standIn: places(people.standIns?.[id] ?? [])[0],
    })),
    commanders: people.commanders.map((each) => ({ ...each, members: places(each.members) })),
  };
}

function exported(contribution: Contribution, everyone: string[]): ExportedContributionDto {
  const { battle, battleTitle, memberId, seat, party, createdAt } = contribution;
  const author = memberId === null ? null : everyone.indexOf(memberId);
  return { battle, battleTitle, author, seat, party, at: iso(createdAt) };
}

async function* readPhotos(
  reader: EntityManager,
  photos: PhotoEntity[],
  everyone: string[],
): Contents['photos'] {
  for (const photo of photos) {
    // It may have been removed since the list was read.
    const file = await reader.findOneBy(PhotoFileEntity, { photoId: photo.id, size: 'large' });
    if (file) yield [{ ...exported(photo, everyone), caption: photo.caption }, file.jpeg];
  }
}

/** The campaign at its given version. */
export async function contentsOf(
  reader: EntityManager,
  campaign: Campaign,
  members: MembersService,
): Promise<Contents> {
  const { id, name, ruleset, rollbacks, seeds, waiting, material } = campaign;
  const { nextSeason: _nextSeason, ...options } = campaign.options;
  const records = await reader.find(RecordEntity, {
    where: { campaignId: id, version: LessThanOrEqual(campaign.version) },
    order: { kind: 'ASC', number: 'ASC' },
  });
  const album = { where: { campaignId: id }, order: OLDEST_FIRST };
  const [stories, photos] = [await reader.find(StoryEntity, album), await reader.find(PhotoEntity, album)];
  // An author may have left the campaign since.
  const authors = [...stories, ...photos].flatMap(({ memberId }) => memberId ?? []);
  const standIns = Object.values(campaign.people.standIns ?? {}).flat();
  const everyone = [
    ...new Set([...everyoneIn({ ...campaign.people, organizers: [] }), ...standIns, ...authors]),
  ];
  const fields = {
    format: EXPORT_FORMAT,
    version: EXPORT_VERSION,
    id,
    name,
    ruleset: ruleset.id,
    options,
    people: exportPeople(campaign, members, everyone),
    ...(stories.length > 0 && {
      stories: stories.map((story) => ({ ...exported(story, everyone), text: story.text })),
    }),
    rollbacks,
    seeds,
    waits: Object.entries(waiting).map(([wait, since]) => ({ id: wait, since: iso(since) })),
    material: material as object,
    records: records.map(({ kind, number, version, data }) => ({
      kind,
      number,
      command: version,
      data: data as object,
    })),
    log: readLog(reader, campaign),
    commands: readCommands(reader, campaign),
  };
  return {
    fields,
    photos: readPhotos(reader, photos, everyone),
    photoBytes: photos.map(({ bytes }) => bytes),
  };
}
