import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Ctx, type RequestContext } from '../access/request-context';
import { type Campaign, seatsOf } from '../campaigns/campaign';
import { type CampaignListing, CampaignStore } from '../campaigns/campaign-store';
import { offersFor } from '../campaigns/letters';
import { everyoneIn } from '../campaigns/people';
import { may, seatsHeld } from '../campaigns/policy';
import { RulesetRegistry } from '../campaigns/ruleset-registry';
import { OwnWaitDto, waitsFor } from '../campaigns/waiting';
import { seatTitle } from '../engine/game';
import { NightsService } from '../nights/nights.service';
import { Text } from '../platform/http/fields';
import type { PageModel } from '../platform/http/responses';
import { Page, Route } from '../platform/http/route';
import { dueText } from '../platform/views/text-helpers';
import { battlesCommanded, type CommandedBattle } from '../seating/who-plays';
import { LetterDto } from '../telling/news.dto';

class OwnLetterDto extends LetterDto {
  @Text({ example: '3f9a1c07b2e4' }) campaign!: string;
}

interface CampaignTile {
  id: string;
  name: string;
  ruleset: string;
  finished: boolean;
  hasDesk: boolean;
  /** The titles of the caller's seats. */
  seats: string[];
  retired: string[];
  commands: CommandedBattle[];
  /** With the offers that wait for an answer. */
  waits: (Partial<OwnWaitDto> & { title: string; dueInWords?: string | null })[];
}

/** The caller's campaigns, and all that waits for them across those. */
@ApiTags('Members')
@Controller()
export class HomeController {
  constructor(
    private readonly store: CampaignStore,
    private readonly rulesets: RulesetRegistry,
    private readonly nights: NightsService,
  ) {}

  @Page('/', { access: 'visit' })
  async page(@Ctx() caller: RequestContext): Promise<PageModel> {
    const found = (await this.store.list())
      .filter((listing) => may(caller, 'findCampaign', listing))
      .reverse();
    const tiles = await Promise.all(found.map((listing) => this.tile(caller, listing)));
    // A solo season waits as long as its player likes, so it is kept apart from the club's. A stand-in's is not.
    const solo = tiles.filter(
      ({ seats }, index) => found[index]!.options.solo && seats.length > 0 && may(caller, 'seeClub'),
    );
    const campaigns = tiles.filter((tile) => !solo.includes(tile));
    campaigns.sort((a, b) => Number(b.seats.length > 0) - Number(a.seats.length > 0));
    const anyWaits = campaigns.some(({ waits }) => waits.length > 0);
    const live = caller.member && this.nights.live();
    const nights = await this.nights.toAnswer(caller);
    return {
      view: 'pages/home',
      title: 'Campaigns',
      campaigns,
      solo: solo.filter(({ finished }) => !finished),
      finishedSolo: solo.filter(({ finished }) => finished),
      anyWaits,
      anyFinished: campaigns.some(({ finished }) => finished),
      nights,
      ...live,
      rulesets: this.rulesets.all,
    };
  }

  @Route('GET', '/waits', {
    access: 'visit',
    summary: 'List what waits for you, in every campaign',
    returns: [OwnWaitDto],
  })
  async waits(@Ctx() caller: RequestContext): Promise<OwnWaitDto[]> {
    return (await this.ownRunning(caller)).flatMap((campaign) => waitsFor(caller, campaign));
  }

  @Route('GET', '/offers', {
    access: 'visit',
    summary: 'List the offers that you have yet to answer, in every campaign',
    description: 'They are secret and hold nothing up, so they are not among the waits.',
    returns: [OwnLetterDto],
  })
  async offers(@Ctx() caller: RequestContext): Promise<OwnLetterDto[]> {
    return (await this.ownRunning(caller)).flatMap((campaign) =>
      offersFor(caller, campaign).map((letter) => ({ ...letter, campaign: campaign.id })),
    );
  }

  private async ownRunning(caller: Caller): Promise<Campaign[]> {
    const running = (await this.store.list()).filter(({ status }) => status === 'running');
    const campaigns = await Promise.all(running.map((listing) => this.loadIfOwn(caller, listing)));
    return campaigns.filter((campaign) => campaign !== undefined);
  }

  private async tile(caller: Caller, listing: CampaignListing): Promise<CampaignTile> {
    const { id, name, status, people } = listing;
    const tile = {
      id,
      name,
      ruleset: this.rulesets.gameOf(await this.store.findEvenIfDeleted(id)),
      finished: status === 'finished',
      hasDesk: people.organizers.some((each) => each === caller.member?.id),
    };
    const campaign = await this.loadIfOwn(caller, listing);
    if (!campaign) return { ...tile, seats: [], retired: [], commands: [], waits: [] };
    const held = seatsOf(campaign).filter((seat) => seatsHeld(caller, campaign).includes(seat.id));
    const waits = waitsFor(caller, campaign).map((wait) => ({
      ...wait,
      title: seatTitle(campaign, wait.seat),
      dueInWords: wait.due && dueText(Date.parse(wait.due), campaign.options.timeZone),
    }));
    const offers = offersFor(caller, campaign).map(({ to, text }) => ({
      seat: to,
      title: seatTitle(campaign, to),
      text,
    }));
    return {
      ...tile,
      seats: held.filter(({ retired }) => !retired).map(({ title }) => title),
      retired: held.filter(({ retired }) => retired).map(({ title }) => title),
      commands: battlesCommanded(caller, campaign),
      waits: [...waits, ...offers],
    };
  }

  /** Campaigns in which the caller has no part are not loaded. */
  private async loadIfOwn(caller: Caller, listing: CampaignListing): Promise<Campaign | undefined> {
    const isNamed = caller.member && everyoneIn(listing.people).includes(caller.member.id);
    return isNamed || seatsHeld(caller, listing).length > 0 ? this.store.find(listing.id) : undefined;
  }
}
