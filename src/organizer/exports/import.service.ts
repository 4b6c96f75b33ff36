import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { AuthenticationService } from '../../access/authentication.service';
import { newId } from '../../access/credentials.service';
import type { RequestContext } from '../../access/request-context';
import type { Campaign } from '../../campaigns/campaign';
import { packSnapshot } from '../../campaigns/campaign-edit';
import { CampaignStore } from '../../campaigns/campaign-store';
import type { CampaignEntity, CommandEntity } from '../../campaigns/campaign.entity';
import { admit as admitTo, may } from '../../campaigns/policy';
import { RulesetRegistry } from '../../campaigns/ruleset-registry';
import { pausedSince } from '../../deadlines/deadlines.dto';
import type { LogEntry } from '../../engine/log';
import { plainText } from '../../engine/plain-text';
import { illegal, malformed } from '../../engine/refusal';
import type { UploadTaker } from '../../platform/http/bodies';
import { parseDto } from '../../platform/http/parse-dto';
import type { UploadedFile, UploadRules } from '../../platform/http/uploads.service';
import { DatabaseService } from '../../platform/storage/database.service';
import { PHOTO_LIMITS } from '../../stories/limits';
import { insertPhoto } from '../../stories/photos.service';
import { PicturesService } from '../../stories/pictures.service';
import { canBeWorded, upgradeLog } from '../../telling/old-entries.service';
import { PurgeScheduler } from '../housekeeping/purge-scheduler';
import { type Arrival, ArrivalsService, ImportedDto, ImportQueryDto, peopleOf } from './arrivals.service';
import { checkEnvelope, checksumFaults, ContentCheck, fieldChecks, orderFaults } from './export-checks';
import { type ExportFile, readExportFile, refusalOfPhoto } from './export-file';
import {
  checksumInSlices,
  damaged,
  inSlices,
  jsonTooLarge,
  LIMITS,
  sizeCounter,
  tooLarge,
  unpackHistory,
} from './export-format';
import { type ExportDto, ExportedOptionsDto } from './export.dto';
import { contributionOf, saveHistory, type ValidatedImport } from './import-rows';

const API_ROUTE = /^\/api\/v1\/admin\/imports\/?$/;
/** A form posts to its own page. */
const IMPORT_PAGE = /^\/admin\/imports\/?$/;

function refuseFirstFault([fault]: Iterable<string>): void {
  if (fault) throw damaged(fault);
}

@Injectable()
export class ImportService implements UploadTaker {
  constructor(
    private readonly authentication: AuthenticationService,
    private readonly rulesets: RulesetRegistry,
    private readonly store: CampaignStore,
    private readonly arrivals: ArrivalsService,
    private readonly pictures: PicturesService,
    private readonly purges: PurgeScheduler,
    private readonly database: DatabaseService,
  ) {}

  rulesFor(request: Request): UploadRules | undefined {
    const { path } = request;
    if (!API_ROUTE.test(path) && !(IMPORT_PAGE.test(path) && request.is('multipart'))) return undefined;
    const caller = this.authentication.identify(request);
    const admit = (): void => admitTo(caller, 'runServer');
    if (!request.is('json'))
      return { field: 'file', bytes: LIMITS.zip, tooLarge: () => tooLarge('The file', LIMITS.zip), admit };
    // Anyone else's JSON is an ordinary small body.
    if (!may(caller, 'runServer')) return undefined;
    return { field: 'file', bytes: LIMITS.json, tooLarge: () => jsonTooLarge('The JSON file'), admit };
  }

  async import(
    ctx: RequestContext,
    { path, failure }: UploadedFile,
    query: ImportQueryDto,
  ): Promise<ImportedDto> {
    if (failure) throw failure;
    if (!path) throw malformed('not-an-export', 'Choose an exported file.');
    return readExportFile(path, 'The file', async (file) => {
      const validated = await this.validate(file.json);
      await file.checkPhotos(validated.document);
      return this.purges.spare(validated.entity.id, async () =>
        this.arrivals.receive(ctx, await this.save(validated, file), query),
      );
    });
  }

  /** In many short writes, so that other campaigns play on. The campaign stays hidden. */
  private async save(validated: ValidatedImport, file: ExportFile): Promise<Arrival> {
    const { document, campaign } = validated;
    const people = peopleOf(document, campaign);
    await this.database.write((transaction) => saveHistory(transaction, validated));
    const stories = (document.stories ?? []).map((each) => ({
      story: { ...contributionOf(campaign.id, each), text: plainText(each.text) },
      author: each.author,
    }));
    return { campaign, people, stories, photos: await this.savePhotos(validated, file) };
  }

  /** Each picture passes the same checks as an upload. */
  private async savePhotos(
    { document, entity }: ValidatedImport,
    file: ExportFile,
  ): Promise<Arrival['photos']> {
    // A picture may grow a little if it is encoded again, and a full album must still come in.
    const count = sizeCounter('Its album of photos', PHOTO_LIMITS.bytesPerCampaign * 1.25);
    const saved: Arrival['photos'] = [];
    for (const [index, photo] of (document.photos ?? []).entries()) {
      const picture = await this.pictures
        .convert({ exported: await file.pictureOf(photo) })
        .catch((error: Error) => Promise.reject(refusalOfPhoto(index, error)));
      count(picture.large.length);
      const row = { ...contributionOf(entity.id, photo), caption: plainText(photo.caption) };
      await this.database.write((transaction) => void insertPhoto(transaction, row, picture));
      saved.push({ id: row.id, author: photo.author });
    }
    return saved;
  }

  /** This is slow, so it runs outside the write queue, where it would hold up every other campaign. */
  private async validate(body: unknown): Promise<ValidatedImport> {
    checkEnvelope(body);
    refuseFirstFault(checksumFaults(body, await checksumInSlices(body)));
    await inSlices(fieldChecks(body), (check) => check());
    const document = body as ExportDto;
    refuseFirstFault(orderFaults(document));
    const entity = this.entityOf(document);
    const check = new ContentCheck(this.rulesets.find(entity.ruleset)!, document.material);
    const lastSeqs = new Map(document.log.map(({ command, seq }) => [command, seq]));
    const waiting = Object.fromEntries(document.waits.map(({ id, since }) => [id, Date.parse(since)]));
    const commands: CommandEntity[] = [];
    let campaign!: Campaign;
    await inSlices(unpackHistory(document.commands), ([{ number: version, at, ...command }, snapshot]) => {
      const lastSeq = lastSeqs.get(version) ?? commands.at(-1)?.lastSeq ?? 0;
      const head = {
        version,
        lastSeq,
        waiting: version === document.commands.length ? waiting : {},
        spent: {},
      };
      // Earlier states are checked too, since a rollback may make any of them the current one.
      campaign = check.state(version, snapshot, (upgraded) => this.store.assemble(entity, head, upgraded));
      const after = { status: snapshot.status, snapshot: packSnapshot(campaign.snapshot) };
      commands.push({ ...command, ...head, ...after, campaignId: entity.id, at: Date.parse(at) });
    });
    check.records(document, campaign);
    check.stories(document, campaign);
    return { document, entity, commands, campaign, entries: await this.entriesOf(document, campaign) };
  }

  private async entriesOf({ log }: ExportDto, campaign: Campaign): Promise<LogEntry[]> {
    const plugin = this.rulesets.forCampaign(campaign);
    const stored = log.map(({ seq: _seq, command: version, undone, ...entry }) => ({
      entry,
      version,
      undone,
    }));
    const entries: LogEntry[] = [];
    await inSlices(upgradeLog(plugin, campaign.material, stored), (entry) => {
      entries.push(entry);
      if (!canBeWorded(plugin, entry))
        throw damaged(`The facts of entry ${entries.length} do not fit its type.`);
    });
    return entries;
  }

  private entityOf(document: ExportDto): CampaignEntity {
    const { ruleset, name, seeds, rollbacks, material, commands } = document;
    const options = parseDto(ExportedOptionsDto, document.options);
    if (!this.rulesets.find(ruleset))
      throw illegal('unknown-ruleset', `This server has no ruleset "${ruleset}".`);
    const { visibility, battleSystem, timeZone, notice } = options;
    if (!visibility || !battleSystem || !timeZone) throw damaged('Its options are incomplete.');
    const deadlines = options.deadlines && pausedSince(options.deadlines, Date.parse(commands.at(-1)!.at));
    return {
      id: newId(),
      ruleset,
      name: plainText(name) || 'Unnamed campaign',
      createdAt: Date.now(),
      material: JSON.stringify(material),
      options: { visibility, battleSystem, timeZone, deadlines, notice, solo: options.solo || undefined },
      // Its members are made in the last write.
      people: { seats: {}, organizers: [], commanders: [] },
      seeds,
      rollbacks,
      // Deleted long ago: nobody sees or restores it, and it is purged unless the last write clears this.
      deletedAt: 0,
    };
  }
}
