import { Injectable } from '@nestjs/common';
import { DateTime } from 'luxon';
import type { MemberEntity } from '../../access/member.entity';
import type { Caller } from '../../access/request-context';
import type { Campaign } from '../../campaigns/campaign';
import { CampaignStore } from '../../campaigns/campaign-store';
import { waitingSince } from '../../campaigns/due';
import { lettersFor, offersFor } from '../../campaigns/letters';
import { everyoneIn, membersOf, seatsOfMember } from '../../campaigns/people';
import { stewardOf, waitsForPeople } from '../../campaigns/steward-seats';
import { waitsFor } from '../../campaigns/waiting';
import type { Letter, Wait } from '../../engine/game';
import type { NightDateDto } from '../../nights/night.dto';
import { NightsService, withOwnAnswer } from '../../nights/nights.service';
import { DatabaseService } from '../../platform/storage/database.service';
import { BookmarkEntity } from '../../telling/bookmark.entity';
import { awaitedMembers, CallsService } from './calls.service';
import { ReminderEntity } from './webhook.entity';
import type { Inbox, Alert } from './push-message';

/** The page on which a member ends a wait. */
function formOf({ id, people }: Campaign, wait: Wait, member: string): string {
  if (wait.seats.length === 0) return `/admin/campaigns/${id}`;
  const battle = wait.battle ? `/battles/${wait.battle}${wait.kind === 'result' ? '/report' : ''}` : '';
  const seat = seatsOfMember(people, member).find((each) => wait.seats.includes(each));
  return `/campaigns/${id}${battle}${seat ? `?seat=${seat}` : ''}${wait.decision ? `#decision-${wait.id}` : ''}`;
}

function aboutNight({ id, inWords, place, timeZone }: NightDateDto): Omit<Alert, 'key' | 'title'> {
  return { text: `${inWords}${place ? `, at ${place}` : ''}.`, url: `/nights/${id}`, zone: timeZone };
}

function newsOf(night: NightDateDto): Alert {
  const { id, sequence, cancelled, changedAt } = night;
  const change = cancelled ? 'is cancelled' : 'has changed';
  const title = sequence === 0 ? 'A new club night' : `A club night ${change}`;
  return { ...aboutNight(night), key: `${id} ${sequence}`, title, happenedAt: Date.parse(changedAt) };
}

/** From the day before it, until it begins. */
function isNear({ startsAt, timeZone, cancelled }: NightDateDto, now: number): boolean {
  const start = DateTime.fromISO(startsAt, { zone: timeZone });
  return !cancelled && now >= start.minus({ days: 1 }).startOf('day').toMillis() && now < start.toMillis();
}

/** Finds what members should know of now. It goes by the present state, so what no longer waits is never told. */
@Injectable()
export class AlertsService {
  constructor(
    private readonly store: CampaignStore,
    private readonly database: DatabaseService,
    private readonly calls: CallsService,
    private readonly nights: NightsService,
  ) {}

  /** Reads the club once, and gives a function that finds any member's inbox in it. */
  async read(now: number): Promise<(member: MemberEntity) => Promise<Inbox>> {
    const running = (await this.store.list()).filter(
      ({ status, options }) => status === 'running' && !options.solo,
    );
    const reminders = await this.database.reader.find(ReminderEntity);
    const nights = await this.nights.upcoming();
    return async (member) => {
      const caller = { member, credentials: [], serverOrganizer: false };
      const own = running.filter(({ people }) => everyoneIn(people).includes(member.id));
      const campaigns = await Promise.all(own.map(({ id }) => this.store.find(id)));
      return {
        alerts: [
          ...campaigns.flatMap((campaign) => this.ofWaits(member.id, campaign, reminders)),
          ...(await this.ofLetters(caller, campaigns, now)),
          ...(await this.ofNights(caller, nights, now)),
        ],
        count: campaigns.flatMap((campaign) => [
          ...waitsFor(caller, campaign),
          ...offersFor(caller, campaign),
        ]).length,
      };
    };
  }

  /** The call that a chat gets. A reminder changes its key, so that it is told again. */
  private ofWaits(member: string, campaign: Campaign, reminders: ReminderEntity[]): Alert[] {
    const zone = campaign.options.timeZone;
    return waitsForPeople(campaign).flatMap((wait) => {
      const awaited = awaitedMembers(campaign, wait);
      if (!awaited.includes(member)) return [];
      const since = waitingSince(campaign, wait.id);
      const reminder = reminders.find(
        (each) => each.campaignId === campaign.id && each.wait === wait.id && each.since === since,
      );
      const isShared = [...awaited, ...membersOf(campaign.people, wait.seats)].some(
        (each) => each !== member,
      );
      return {
        key: [campaign.id, wait.id, since, reminder?.due].join(' '),
        title: campaign.name,
        text: (reminder ? 'A reminder: ' : '') + this.calls.withDue(undefined, campaign, wait),
        url: formOf(campaign, wait, member),
        zone,
        withdrawnIn: isShared ? zone : undefined,
      };
    });
  }

  private async ofLetters(caller: Caller, campaigns: Campaign[], now: number): Promise<Alert[]> {
    const bookmarks = await this.database.reader.findBy(BookmarkEntity, { reader: caller.member!.id });
    return campaigns.flatMap((campaign) => {
      const read = bookmarks.find(({ campaignId }) => campaignId === campaign.id)?.letters ?? [];
      // A steward answers while the member is still looking at the page.
      const isDue = ({ id, from, asks }: Letter): boolean =>
        asks || !(read.includes(id) || stewardOf(campaign, from));
      const zone = campaign.options.timeZone;
      return lettersFor(caller, campaign)
        .filter(isDue)
        .map(({ id, to, text, asks }) => ({
          key: `${campaign.id} ${id}`,
          title: campaign.name,
          text,
          url: `/campaigns/${campaign.id}?seat=${to}`,
          zone,
          ...(asks ? { withdrawnIn: zone } : { happenedAt: now }),
        }));
    });
  }

  private async ofNights(caller: Caller, nights: NightDateDto[], now: number): Promise<Alert[]> {
    const near = await this.nights.withAttendance(
      caller,
      nights.filter((night) => isNear(night, now)),
    );
    const questions = near
      .filter((night) => withOwnAnswer(night, caller).answer === null)
      .map((night) => ({
        ...aboutNight(night),
        key: `${night.id} ${night.startsAt}`,
        title: 'Are you coming to the club night?',
      }));
    return [...questions, ...nights.filter(({ startsAt }) => Date.parse(startsAt) > now).map(newsOf)];
  }
}
