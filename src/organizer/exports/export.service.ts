// An export is read from the database outside the write queue, so that play goes on.
import { createHash } from 'node:crypto';
import { PassThrough, Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { inflateRawSync } from 'node:zlib';
import { Injectable, StreamableFile } from '@nestjs/common';
import { Between, type EntityManager, LessThanOrEqual } from 'typeorm';
import { ZipFile } from 'yazl';
import { MembersService } from '../../access/members.service';
import type { Campaign } from '../../campaigns/campaign';
import type { CampaignContext } from '../../campaigns/campaign-context';
import { CampaignEntity, CommandEntity, LogEntryEntity, RecordEntity } from '../../campaigns/campaign.entity';
import { CampaignsService } from '../../campaigns/campaigns.service';
import { everyoneIn } from '../../campaigns/people';
import { addEntry } from '../../engine/commands';
import { upgrade } from '../../engine/formats';
import { conflict } from '../../engine/refusal';
import type { Snapshot } from '../../engine/snapshot';
import { slugOf } from '../../engine/words';
import { Download } from '../../platform/http/responses';
import { DatabaseService } from '../../platform/storage/database.service';
import { OLDEST_FIRST } from '../../stories/albums.service';
import { type Contribution, PhotoEntity, PhotoFileEntity, StoryEntity } from '../../stories/stories.entity';
import {
  canonical,
  historyPacker,
  JSON_IN_ZIP,
  jsonTooLarge,
  LIMITS,
  sizeCounter,
  sortedFields,
} from './export-format';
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
type Batches<Item> = AsyncGenerator<Item[]>;

/** Tokens and webhooks belong to the server, and are left out. */
interface Contents {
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
async function contentsOf(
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

/** The most that a photo takes in the JSON beside its picture: its caption, its battle's title and so on. */
const BYTES_ABOUT_A_PHOTO = 4096;

function isBatches(value: unknown): value is Batches<object> {
  return Symbol.asyncIterator in Object(value);
}

/** The file's bytes. Fields are written in the order that the checksum needs, so one pass makes the file and its checksum. */
async function serialize(fields: object): Promise<Buffer[]> {
  const chunks: Buffer[] = [];
  const hash = createHash('sha256');
  const count = sizeCounter('The file', LIMITS.json);
  const write = (text: string, hashed = text): void => {
    hash.update(hashed);
    count(Buffer.byteLength(text));
    chunks.push(Buffer.from(text));
  };
  for (const [place, [name, value]] of sortedFields(fields).entries()) {
    write(`${place > 0 ? ',' : '{'}"${name}":`);
    if (!isBatches(value)) {
      write(JSON.stringify(value), canonical(value));
      continue;
    }
    write('[');
    let before = '';
    for await (const batch of value) {
      write(before + batch.map((item) => JSON.stringify(item)).join(), before + batch.map(canonical).join());
      before = ',';
    }
    write(']');
  }
  write(`,"checksum":"${hash.copy().update('}').digest('hex')}"}`);
  return chunks;
}

async function* inBase64({ photos }: Contents): Batches<ExportedPhotoDto> {
  for await (const [photo, jpeg] of photos) yield [{ ...photo, jpeg: jpeg.toString('base64') }];
}

@Injectable()
export class ExportService {
  constructor(
    private readonly campaigns: CampaignsService,
    private readonly members: MembersService,
    private readonly database: DatabaseService,
  ) {}

  /** The chronicle tells of the export before the file is made, so nobody gets the secrets unnoticed. */
  async export(ctx: CampaignContext, format: 'json' | 'zip' = 'json'): Promise<Download> {
    await this.checkSize(ctx.campaign, format);
    const campaign = await this.campaigns.change(ctx, (edit) => {
      const text = "The organizer exports the campaign. The file holds the seed and every player's secrets.";
      edit.play(ctx.actor, addEntry({ type: 'export', text }));
      return edit.campaign;
    });
    const contents = await contentsOf(this.database.reader, campaign, this.members);
    const file =
      format === 'zip'
        ? this.zip(campaign, contents)
        : new StreamableFile(Readable.from(await this.json(campaign, contents, inBase64(contents))));
    return new Download(`${slugOf(campaign.name) || 'campaign'}-entry-${campaign.lastSeq}.${format}`, file);
  }

  /** A trial run without the photos, so that a campaign too large to export is refused before anything is logged. */
  private async checkSize(campaign: Campaign, format: 'json' | 'zip'): Promise<void> {
    const { fields, photoBytes } = await contentsOf(this.database.reader, campaign, this.members);
    const history = (await serialize(fields)).reduce((sum, { length }) => sum + length, 0);
    const album = photoBytes.reduce((sum, bytes) => sum + (bytes * 4) / 3 + BYTES_ABOUT_A_PHOTO, 0);
    if (format === 'json' && history + album > LIMITS.json)
      throw jsonTooLarge('With its photos, one JSON file');
  }

  private async json(
    { id, rollbacks }: Campaign,
    { fields, photoBytes }: Contents,
    photos: Batches<ExportedPhotoDto> | ExportedPhotoDto[],
  ): Promise<Buffer[]> {
    const chunks = await serialize({ ...fields, ...(photoBytes.length > 0 && { photos }) });
    // Only a rollback changes rows that are already stored.
    if (!(await this.database.reader.existsBy(CampaignEntity, { id, rollbacks })))
      throw conflict('rolled-back', 'The campaign was rolled back while it was exported. Export it again.');
    return chunks;
  }

  private zip(campaign: Campaign, contents: Contents): StreamableFile {
    const zip = new ZipFile();
    const output = zip.outputStream as PassThrough;
    this.fill(zip, campaign, contents).catch((error: Error) => output.destroy(error));
    return new StreamableFile(output);
  }

  /** The JSON comes last, so that it does not list a photo that was removed during the download. */
  private async fill(zip: ZipFile, campaign: Campaign, contents: Contents): Promise<void> {
    const photos: ExportedPhotoDto[] = [];
    for await (const [photo, jpeg] of contents.photos) {
      const file = `photos/${String(photos.length + 1).padStart(4, '0')}.jpg`;
      photos.push({ ...photo, file });
      const input = new PassThrough().end(jpeg);
      zip.addReadStream(input, file, { compress: false, mtime: new Date(photo.at) });
      // The next photo is read only when the download has got this far.
      await finished(input);
    }
    zip.addReadStream(Readable.from(await this.json(campaign, contents, photos)), JSON_IN_ZIP);
    zip.end();
  }
}
