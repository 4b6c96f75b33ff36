import { createHash } from 'node:crypto';
import { PassThrough, Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { Injectable, StreamableFile } from '@nestjs/common';
import { ZipFile } from 'yazl';
import { MembersService } from '../../access/members.service';
import type { Campaign } from '../../campaigns/campaign';
import type { CampaignContext } from '../../campaigns/campaign-context';
import { CampaignEntity } from '../../campaigns/campaign.entity';
import { CampaignsService } from '../../campaigns/campaigns.service';
import { addEntry } from '../../engine/commands';
import { conflict } from '../../engine/refusal';
import { slugOf } from '../../engine/words';
import { Download } from '../../platform/http/responses';
import { DatabaseService } from '../../platform/storage/database.service';
import { type Batches, type Contents, contentsOf } from './export-contents';
import { canonical, JSON_IN_ZIP, jsonTooLarge, LIMITS, sizeCounter, sortedFields } from './export-format';
import type { ExportedPhotoDto } from './export.dto';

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
