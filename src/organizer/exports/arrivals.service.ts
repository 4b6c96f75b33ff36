import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { In } from 'typeorm';
import { MembersService } from '../../access/members.service';
import type { RequestContext } from '../../access/request-context';
import type { Campaign } from '../../campaigns/campaign';
import { CampaignStore } from '../../campaigns/campaign-store';
import { CampaignInvitationsDto } from '../../campaigns/campaign.dto';
import { CampaignsService } from '../../campaigns/campaigns.service';
import { refuseMachinesAlone, stewardOf } from '../../campaigns/steward-seats';
import { seatTitle } from '../../engine/game';
import { groupBy } from '../../engine/group-by';
import { nameKey, plainText } from '../../engine/plain-text';
import { conflict, illegal, notFound } from '../../engine/refusal';
import { ORGANIZER } from '../../engine/seats';
import { Nested, OneOf, Text } from '../../platform/http/fields';
import { DatabaseService } from '../../platform/storage/database.service';
import { Transaction } from '../../platform/storage/transaction';
import { CampaignCreationService } from '../../play/campaign-creation.service';
import { NamedMemberDto } from '../../seating/roster.service';
import { SeatingService } from '../../seating/seating.service';
import { StewardsService } from '../../stewards/stewards.service';
import { PhotoEntity, StoryEntity } from '../../stories/stories.entity';
import { PurgeScheduler } from '../housekeeping/purge-scheduler';
import { damaged } from './export-format';
import { ExportDto, ExportedPeopleDto, MAX_PEOPLE } from './export.dto';

const HELD_FOR_MS = 60 * 60 * 1000;

export class ImportQueryDto {
  @OneOf(['new', 'ask'], {
    optional: true,
    default: 'new',
    description:
      'With `new`, nobody on the roster gets a part in it. With `ask`, a campaign that names someone whom the club knows is held for an hour, for you to confirm its people.',
  })
  people?: 'new' | 'ask';
}

class ArrivingPersonDto {
  @Text({ example: 'Max' }) name!: string;
  @Text({ list: true, description: 'The titles of their seats.', example: ['Bavaria'] }) seats!: string[];
  @Nested(NamedMemberDto, { list: true, description: 'The members of that name.' })
  namesakes!: NamedMemberDto[];
  @Text({
    nullable: true,
    description: 'The likely answer for the confirmation. Null if their namesakes cannot be told apart.',
    example: 'new',
  })
  proposed!: string | null;
}

export class ImportedDto extends CampaignInvitationsDto {
  @Text({ optional: true, description: 'Its `id`, if it is held. It then has no invitations yet.' })
  held?: string;
  @Nested(ArrivingPersonDto, {
    optional: true,
    list: true,
    description: 'If it is held: whom the file names.',
  })
  people?: ArrivingPersonDto[];
}

export class ConfirmedPeopleDto {
  @Text({
    list: MAX_PEOPLE,
    description:
      "For each of its `people`: a member's id, `new`, or `left` for someone who stays off the roster.",
    example: ['new'],
  })
  members!: string[];
}

/** An imported campaign that is stored, but hidden until its people are members. Authors are places in `people.names`. */
export interface Arrival {
  campaign: Campaign;
  people: ExportedPeopleDto;
  stories: { story: StoryEntity; author: number | null }[];
  photos: { id: string; author: number | null }[];
}

/** An export of release 1.0.0 has no people: each seat is then one member of its name. */
export function peopleOf({ people }: ExportDto, campaign: Campaign): ExportedPeopleDto {
  const { seats } = campaign.snapshot;
  const { names, ...parts }: ExportedPeopleDto = people ?? {
    names: seats.map(({ name }) => name),
    seats: seats.map(({ id }, place) => ({ id, members: [place] })),
    commanders: [],
  };
  const holders = seats.map(({ id }) => parts.seats.find((each) => each.id === id) ?? { id, members: [] });
  const isWrong =
    holders.some(({ id, members }) => (members.length === 0) !== (stewardOf(campaign, id) === 'machine')) ||
    holders.some(({ standIn = 0 }) => standIn >= names.length) ||
    parts.commanders.some(({ members, past }) => members.length === 0 && !past) ||
    [...holders, ...parts.commanders].some(({ members }) => members.some((place) => place >= names.length));
  refuseMachinesAlone(campaign);
  if (isWrong) throw damaged('A seat or a battle has no member, or one whom the file does not name.');
  return { ...parts, names: names.map((name) => plainText(name) || 'Unnamed member'), seats: holders };
}

async function saveAuthors(
  transaction: Transaction,
  { stories, photos }: Arrival,
  ids: string[],
): Promise<void> {
  for (const { story, author } of stories)
    transaction.insert(StoryEntity, { ...story, memberId: author === null ? null : ids[author]! });
  const manager = await transaction.manager();
  for (const [place, memberId] of ids.entries()) {
    const own = photos.filter(({ author }) => author === place).map(({ id }) => id);
    if (own.length > 0) await manager.update(PhotoEntity, { id: In(own) }, { memberId });
  }
}

/** The last step of an import: says who the people in the file are, opens the campaign, and invites them. */
@Injectable()
export class ArrivalsService {
  /** In memory alone. After a restart the hidden campaign is purged, and the file must be sent again. */
  private readonly held = new LRUCache<string, Arrival>({ max: 20, ttl: HELD_FOR_MS });

  constructor(
    private readonly members: MembersService,
    private readonly store: CampaignStore,
    private readonly campaigns: CampaignsService,
    private readonly creation: CampaignCreationService,
    private readonly seating: SeatingService,
    private readonly purges: PurgeScheduler,
    private readonly stewards: StewardsService,
    private readonly database: DatabaseService,
  ) {}

  /** A name in a file never opens the campaign to a member of that name, unless the organizer confirms it. */
  async receive(
    ctx: RequestContext,
    arrival: Arrival,
    { people: mode }: ImportQueryDto,
  ): Promise<ImportedDto> {
    const people = this.describe(arrival);
    if (mode === 'ask' && people.some(({ name }) => this.members.everNamed(name).length > 0)) {
      const { id } = arrival.campaign;
      this.held.set(id, arrival);
      this.purges.spareUntil(id, Date.now() + HELD_FOR_MS);
      return { id, seats: [], others: [], held: id, people };
    }
    const answers = people.map(({ proposed }) => (proposed === 'left' ? 'left' : 'new'));
    return this.database.write(
      (transaction) => this.open(ctx, transaction, arrival, answers),
      ctx.idempotencyKey,
    );
  }

  find(id: string): Arrival {
    const arrival = this.held.get(id);
    if (arrival) return arrival;
    const message =
      'No import waits here: it is confirmed already, or was dropped after an hour or a restart.';
    throw notFound('unknown-import', message);
  }

  describe({ campaign, people: { names, seats, removed = [] } }: Arrival): ArrivingPersonDto[] {
    const inFile = groupBy(names, nameKey);
    return names.map((name, place) => {
      const namesakes = this.members.named(this.members.namesakes(name).map(({ id }) => id));
      const own = seats.filter(({ members }) => members.includes(place));
      const person = { name, namesakes, seats: own.map(({ id }) => seatTitle(campaign, id)) };
      if (removed.includes(place)) return { ...person, proposed: 'left' };
      // The file may be older than a removal from this club.
      if (namesakes.length === 0)
        return { ...person, proposed: this.members.everNamed(name).length > 0 ? 'left' : 'new' };
      const isClear = namesakes.length === 1 && inFile.get(nameKey(name))!.length === 1;
      return { ...person, proposed: isClear ? namesakes[0]!.id : null };
    });
  }

  confirm(ctx: RequestContext, id: string, answers: string[]): Promise<CampaignInvitationsDto> {
    return this.database.write((transaction) => {
      const arrival = this.find(id);
      const { length } = arrival.people.names;
      if (answers.length !== length)
        throw illegal(
          'wrong-number-of-choices',
          `Say who each of the ${length} people is.`,
          undefined,
          'members',
        );
      transaction.afterCommit(() => this.held.delete(id));
      return this.open(ctx, transaction, arrival, answers);
    }, ctx.idempotencyKey);
  }

  private async open(
    { origin }: RequestContext,
    transaction: Transaction,
    arrival: Arrival,
    answers: string[],
  ): Promise<CampaignInvitationsDto> {
    const hidden = await this.store.findInEvenIfDeleted(transaction, arrival.campaign.id);
    if (hidden.deletedAt === null) throw conflict('already-imported', 'This import has just been confirmed.');
    const { names, seats, commanders } = arrival.people;
    const isMember = (answer: string): boolean => answer !== 'new' && answer !== 'left';
    const matched = this.members.chosen(transaction, answers.filter(isMember), 'members');
    const ids = answers.map((answer, place) =>
      isMember(answer)
        ? answer
        : this.members.add(transaction, names[place]!, answer === 'left' ? Date.now() : null).id,
    );
    const idsAt = (places: number[]): string[] => [...new Set(places.map((place) => ids[place]!))];
    const standIns = seats.flatMap(({ id, standIn }) =>
      standIn === undefined ? [] : [[id, idsAt([standIn])] as const],
    );
    const people = {
      ...(standIns.length > 0 && { standIns: Object.fromEntries(standIns) }),
      seats: Object.fromEntries(seats.map(({ id, members }) => [id, idsAt(members)])),
      organizers: [],
      commanders: commanders.map((each) => ({ ...each, members: idsAt(each.members) })),
    };
    await saveAuthors(transaction, arrival, ids);
    const edit = this.campaigns.edit(transaction, hidden);
    await edit.amend({ people, deletedAt: null });
    this.stewards.wake(transaction, edit.campaign);
    if (matched.some(({ id, name }) => name !== names[ids.indexOf(id)]))
      this.seating.announce(edit, ORGANIZER, 'The players take the names that they have in this club.');
    return this.creation.inviteAll(transaction, edit.campaign, origin);
  }
}
