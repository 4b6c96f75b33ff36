import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { breakingChanges } from './breaking-changes';

const SAVED = join(__dirname, '../../saved');
/** Changes that were made on purpose. docs/changelog.md gives the upgrade step for each. */
const DELIBERATE = [
  'get /api/v1/nights.ics no longer takes no token',
  'ExportedPhotoDto.jpeg is no longer always given',
  'AcceptedDto.campaign is no longer always given',
  'AcceptedDto.seat is no longer always given',
];
/** Release 1.1.0 described these as any text, but took only a few short values. */
const LISTED = /cards: query (religion|troops) has a tighter m..Length/;

const read = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

// Another test keeps docs/openapi.json equal to what the routes declare.
it.each(readdirSync(SAVED).filter((name) => name.endsWith('-openapi.json')))(
  'the API still offers all that %s describes, and requires nothing more',
  (name) => {
    // Release 1.0.0 enforced limits that it did not describe. They are held by the description of 1.1.0.
    const limits = name !== '1.0.0-openapi.json';
    const current = read(__dirname, '../../../docs/openapi.json');
    const changes = breakingChanges(read(SAVED, name), current, { limits });
    expect(changes.filter((change) => !DELIBERATE.includes(change) && !LISTED.test(change))).toEqual([]);
  },
);

describe('the comparison', () => {
  const LOG = '/api/v1/campaigns/{c}/log';

  it.each<[string, (paths: any, schemas: any) => unknown]>([
    [`get ${LOG} is gone`, (paths) => delete paths[LOG]],
    [`get ${LOG}: query after is gone`, (paths) => paths[LOG].get.parameters.splice(1, 1)],
    [`get ${LOG}: query after is newly required`, (paths) => (paths[LOG].get.parameters[1].required = true)],
    [`get ${LOG} no longer takes no token`, (paths) => paths[LOG].get.security.pop()],
    ['LogEntryDto.text is gone', (_, schemas) => delete schemas.LogEntryDto.properties.text],
    ['LogEntryDto.undone is no longer always given', (_, schemas) => schemas.LogEntryDto.required.pop()],
    [
      'LogEntryDto.seq has another type',
      (_, schemas) => (schemas.LogEntryDto.properties.seq.type = 'string'),
    ],
    ['NewCampaignDto.seed is newly required', (_, schemas) => schemas.NewCampaignDto.required.push('seed')],
    [
      'NewCampaignDto.name has a tighter maxLength',
      (_, schemas) => schemas.NewCampaignDto.properties.name.maxLength--,
    ],
    [
      'NewCampaignDto.seats has a tighter maxItems',
      (_, schemas) => (schemas.NewCampaignDto.properties.seats.maxItems = 6),
    ],
    [
      'NewCampaignDto.name has a tighter pattern',
      (_, schemas) => (schemas.NewCampaignDto.properties.name.pattern = '^a'),
    ],
    [
      'NewCampaignDto.ruleset has lost palatinate',
      (_, schemas) => schemas.NewCampaignDto.properties.ruleset.enum.pop(),
    ],
    ['LutzenReportDto.swedes is gone', (_, schemas) => delete schemas.LutzenReportDto.properties.swedes],
    ['NewsWaitDto.kind is gone', (_, schemas) => delete schemas.NewsWaitDto.properties.kind],
  ])('finds that %s', (fault, change) => {
    const changed = read(SAVED, '1.0.0-openapi.json');
    change(changed.paths, changed.components.schemas);
    expect(breakingChanges(read(SAVED, '1.0.0-openapi.json'), changed)).toEqual([fault]);
  });

  it('passes over the names of schemas', () => {
    const released = read(SAVED, '1.0.0-openapi.json');
    const renamed = JSON.parse(JSON.stringify(released).replaceAll('Dto"', 'View"'));
    expect(breakingChanges(released, renamed)).toEqual([]);
  });
});
