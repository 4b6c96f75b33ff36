import { Injectable } from '@nestjs/common';
import { ArchiveService, type LogItem } from '../campaigns/archive.service';
import { type Campaign, viewSeeds } from '../campaigns/campaign';
import type { CampaignContext } from '../campaigns/campaign-context';
import type { BattleView } from '../engine/battles';
import { SIDES } from '../engine/outcome';
import { malformed } from '../engine/refusal';
import { wholeNumber } from '../platform/http/paging';
import type { PageModel } from '../platform/http/responses';
import { EntriesService } from './entries.service';
import {
  after,
  anyOf,
  concerning,
  type Condition,
  factIn,
  ofKinds,
  partiesOf,
  RESULT_STANDS,
  typeIn,
  upTo,
} from './selection';

const ENTRIES_PER_PAGE = 100;

export const FILTERS = ['power', 'battle', 'kind', 'type'] as const;

export type ChronicleFilter = Partial<Record<(typeof FILTERS)[number], string>>;

/** The choices of the `kind` filter that follow a ruleset's own. */
export const SHARED_TOPICS = [
  { id: 'dice', label: 'Dice and table aids' },
  { id: 'organizer', label: 'Organizing' },
  { id: 'other', label: 'Everything else' },
];

function chosen<T extends { id: string }>(name: string, id: string, choices: T[]): T {
  const choice = choices.find((each) => each.id === id);
  if (choice) return choice;
  throw malformed('invalid-input', `"${name}" must be one of: ${choices.map((each) => each.id).join(', ')}.`);
}

function fightersOf(campaign: Campaign, battle: BattleView): string[] {
  const { battles } = campaign.ruleset;
  return SIDES.flatMap((side) => battles.fighters?.(campaign, battle, side) ?? battle.seats[side]);
}

/** Reads the chronicle, whole or filtered, for its page and for the API. */
@Injectable()
export class ChronicleService {
  constructor(
    private readonly archive: ArchiveService,
    private readonly entries: EntriesService,
  ) {}

  /** With a cursor if more entries follow. */
  async list(
    { campaign, viewer }: CampaignContext,
    filter: ChronicleFilter,
    from: number,
    limit: number,
  ): Promise<{ items: LogItem[]; nextCursor?: string }> {
    const conditions = await this.conditionsOf(campaign, filter);
    const rows = await this.entries.search(campaign, [after(from), ...conditions], 'ASC', limit + 1);
    const items = await this.archive.view(campaign, viewer, rows.slice(0, limit));
    return rows.length > limit ? { items, nextCursor: String(items.at(-1)!.seq) } : { items };
  }

  /** The entries up to `last`, or else the latest. */
  async page(
    { campaign, viewer }: CampaignContext,
    filter: ChronicleFilter,
    last?: number,
  ): Promise<PageModel> {
    const end = last ?? campaign.lastSeq;
    const conditions = await this.conditionsOf(campaign, filter);
    const rows = await this.entries.search(
      campaign,
      [upTo(end), ...conditions],
      'DESC',
      ENTRIES_PER_PAGE + 1,
    );
    const later = await this.entries.search(campaign, [after(end), ...conditions], 'ASC', ENTRIES_PER_PAGE);
    const shown = await this.archive.view(campaign, viewer, rows.slice(0, ENTRIES_PER_PAGE).reverse());
    const queryOf = (row?: { seq: number }): string | undefined =>
      row && String(new URLSearchParams({ ...filter, upTo: String(row.seq) }));
    const battles = (await this.archive.battles(campaign)).reverse();
    return {
      view: 'pages/chronicle',
      title: 'Chronicle',
      live: last === undefined,
      entries: shown.reverse(),
      filter,
      filtered: conditions.length > 0,
      choices: {
        powers: partiesOf(campaign),
        battles: battles.map(({ id, title }) => ({ id, label: `${id}. ${title}` })),
        kinds: this.topicsOf(campaign),
      },
      older: queryOf(rows[ENTRIES_PER_PAGE]),
      newer: queryOf(later.at(-1)),
      seeds: viewSeeds(campaign),
    };
  }

  private topicsOf(campaign: Campaign): typeof SHARED_TOPICS {
    return [...this.entries.rulesOf(campaign).topics(campaign.material), ...SHARED_TOPICS];
  }

  private async conditionsOf(
    campaign: Campaign,
    { power, battle, kind, type }: ChronicleFilter,
  ): Promise<Condition[]> {
    const conditions: Condition[] = [];
    if (power) conditions.push(await this.ofPower(campaign, power));
    if (battle) conditions.push(factIn('battle', [String(wholeNumber('battle', battle, 1))]));
    if (kind) conditions.push(this.ofTopic(campaign, kind));
    if (type) conditions.push(typeIn([type]));
    return conditions;
  }

  /** What the power did and what was done to it, with the whole of each battle that it fought. */
  private async ofPower(campaign: Campaign, id: string): Promise<Condition> {
    const party = chosen('power', id, partiesOf(campaign));
    const fought = (await this.archive.battles(campaign))
      .filter((battle) => fightersOf(campaign, battle).some((seat) => party.seats.includes(seat)))
      .map((battle) => battle.id);
    return anyOf(concerning(campaign, this.entries.rulesOf(campaign), party), factIn('battle', fought));
  }

  private ofTopic(campaign: Campaign, topic: string): Condition {
    const { id } = chosen('kind', topic, this.topicsOf(campaign));
    const filed = ofKinds(campaign, ({ topics }) =>
      id === 'other' ? topics.length === 0 : topics.includes(id),
    );
    return id === 'results' ? anyOf(filed, RESULT_STANDS) : filed;
  }
}
