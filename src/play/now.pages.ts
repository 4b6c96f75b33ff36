import type { ParsedUrlQuery } from 'node:querystring';
import { Controller, Query } from '@nestjs/common';
import { MembersService } from '../access/members.service';
import { Ctx } from '../access/request-context';
import { disagreementOf } from '../battle-outcome/rules/counts';
import { ArchiveService } from '../campaigns/archive.service';
import { type Campaign, viewSeeds } from '../campaigns/campaign';
import type { CampaignContext } from '../campaigns/campaign-context';
import { isUnfought, membersOf, namedFor } from '../campaigns/people';
import { commandsOf, may } from '../campaigns/policy';
import { RulesetRegistry } from '../campaigns/ruleset-registry';
import { machineSideAgainst, stewardOf } from '../campaigns/steward-seats';
import { decisionsOf, holdUpOf, soloDecisions, viewWaits, type WaitView } from '../campaigns/waiting';
import { type BattleView, woundedNames } from '../engine/battles';
import { seatTitle } from '../engine/game';
import { headline, SIDES } from '../engine/outcome';
import { NightsService } from '../nights/nights.service';
import { type PageModel, Redirect } from '../platform/http/responses';
import { Page } from '../platform/http/route';
import { viewPeople } from '../seating/who-plays';
import { HonoursService } from '../telling/honours.service';
import { NewsService } from '../telling/news.service';
import { morePlaces } from './campaign-frame';

const LATEST_ENTRIES = 3;

/** An open battle in which the viewer holds a seat or commands a side. */
interface OwnBattle extends BattleView {
  /** The name of the side, if the viewer commands it without holding its seat. */
  standsInFor?: string;
  /** The members who are named to command it for the viewer's seat. */
  commanders: string[];
  /** What it waits for from that side, decisions apart. */
  task?: WaitView;
  /** For whom it waits, and until when. */
  holdUp: string;
  /** The result can be confirmed at a glance: nothing counted at the table contradicts it. */
  mayConfirm: boolean;
  /** It is against a machine power, and has no result yet. */
  mayFightByDice: boolean;
  verdict: string | null;
  wounded: string[];
}

/** He plays alone, and this page asks for all his seats at once. */
function isAlone(ctx: CampaignContext): boolean {
  return !!ctx.campaign.options.solo && ctx.seats.length > 1 && may(ctx, 'useSeat');
}

function titlesOf(campaign: Campaign, seats: string[]): string[] {
  return seats.length > 0 ? seats.map((seat) => seatTitle(campaign, seat)) : ['the organizer'];
}

/** A campaign's Now page: what to do next, the viewer's news, and the state of the war. Also Standings and More. */
@Controller()
export class NowPages {
  constructor(
    private readonly archive: ArchiveService,
    private readonly rulesets: RulesetRegistry,
    private readonly news: NewsService,
    private readonly honours: HonoursService,
    private readonly nights: NightsService,
    private readonly members: MembersService,
  ) {}

  @Page('/campaigns/:c', { access: 'readCampaign' })
  async page(@Ctx() ctx: CampaignContext): Promise<PageModel> {
    const { campaign, viewer } = ctx;
    const plugin = this.rulesets.forCampaign(campaign);
    const waits = viewWaits(campaign);
    const decisions = isAlone(ctx)
      ? soloDecisions(campaign, ctx.seats)
      : decisionsOf(campaign, viewer.seat, viewer);
    const unanswered = decisions.filter(({ answered }) => !answered);
    // Before and after the table, a battle's decision says all that there is to do in it.
    const battles = this.ownBattles(ctx, waits).filter(
      ({ id, phase }) => phase === 'battle' || !unanswered.some(({ battle }) => battle === id),
    );
    const own = [...unanswered, ...battles.flatMap(({ task }) => task ?? [])].map(({ id }) => id);
    // A machine power is about to answer, and holds nobody up.
    const isForMachine = ({ decision, seats }: WaitView): boolean =>
      decision && stewardOf(campaign, seats[0]!) === 'machine';
    const others = waits
      .filter((wait) => !isForMachine(wait))
      .filter(
        ({ id, seats }) =>
          !own.includes(id) && !(isAlone(ctx) && seats.some((seat) => ctx.seats.includes(seat))),
      );
    const nights = campaign.options.solo ? undefined : await this.nights.toAnswer(ctx);
    const recent = await this.archive.recent(campaign, viewer);
    // A device that is lent for one choice could not mark the news as read.
    const hasNews = viewer.seat !== null && may(ctx, 'useSeat');
    return {
      view: 'pages/campaign',
      title: campaign.name,
      live: true,
      winners: campaign.ruleset.standings(campaign).flatMap((place) => (place.leading ? [place.name] : [])),
      tieBreak: plugin.telling.tieBreak?.(campaign),
      ownHonours: (await this.honours.of(campaign)).filter(({ seat }) => ctx.seats.includes(seat)),
      news: hasNews ? await this.news.model(ctx) : undefined,
      isAwaited: own.length > 0,
      nights,
      nightComesFirst: own.length === 0 && nights?.next?.answer === null,
      unanswered,
      choosesInBattle: unanswered.some(({ battle }) => battle),
      battles,
      answered: decisions.filter(({ answered }) => answered),
      others,
      awaited: [...new Set(others.flatMap(({ seats }) => titlesOf(campaign, seats)))],
      rulesetModel: await plugin.overview(ctx, this.archive),
      standIns: this.standIns(ctx),
      recent,
      entries: recent.slice(-LATEST_ENTRIES).reverse(),
      seed: viewSeeds(campaign).at(-1),
    };
  }

  @Page('/campaigns/:c/standings', { access: 'readCampaign' })
  async standings(@Ctx() ctx: CampaignContext): Promise<PageModel> {
    const { seats, organizers } = viewPeople(ctx.campaign, this.members);
    return {
      view: 'pages/standings',
      title: 'Standings',
      live: true,
      seats: Object.fromEntries(seats.map((seat) => [seat.id, seat])),
      organizers,
      rulesetModel: await this.rulesets.forCampaign(ctx.campaign).ranking(ctx, this.archive),
    };
  }

  @Page('/campaigns/:c/people', { access: 'readCampaign' })
  people(@Ctx() { campaign }: CampaignContext, @Query() query: ParsedUrlQuery): Redirect {
    return Redirect.moved(`/campaigns/${campaign.id}/standings`, query);
  }

  @Page('/campaigns/:c/more', { access: 'readCampaign' })
  more(@Ctx() ctx: CampaignContext): PageModel {
    return {
      view: 'pages/more',
      title: 'More',
      places: morePlaces(ctx, this.rulesets.forCampaign(ctx.campaign)),
    };
  }

  /** By each seat that is away, who could command it against the viewer: its `own` stand-in, and `others`. */
  private standIns(ctx: CampaignContext): Record<string, object> {
    const { people, snapshot } = ctx.campaign;
    const away = snapshot.seats.filter(({ steward }) => steward === 'away');
    if (away.length === 0 || !may(ctx, 'manageSeat')) return {};
    const roster = this.members.rosterNames();
    const choices = away.map(({ id: seat }) => {
      const parties = membersOf(people, [seat, ctx.viewer.seat!]);
      const free = roster.filter(({ id }) => !parties.includes(id));
      const own = free.find(({ id }) => id === people.standIns?.[seat]?.[0]);
      return [
        seat,
        { own, others: free.filter((member) => member !== own), hasNone: free.length === 0 },
      ] as const;
    });
    return Object.fromEntries(choices);
  }

  /** Those that wait for the viewer come first. */
  private ownBattles(ctx: CampaignContext, waits: WaitView[]): OwnBattle[] {
    const { campaign, viewer } = ctx;
    const commands = commandsOf(ctx, campaign);
    const battles = campaign.ruleset.battles.open(campaign).flatMap((battle): OwnBattle[] => {
      const seated = SIDES.find((side) => battle.seats[side].some((seat) => seat === viewer.seat));
      const commanded = commands.find((each) => each.battle.id === battle.id && isUnfought(battle))?.side;
      const side = seated ?? commanded;
      if (!side) return [];
      const seats = seated && !isAlone(ctx) ? [viewer.seat] : battle.seats[side];
      const task = waits.find(
        (wait) =>
          wait.battle === battle.id && !wait.decision && wait.seats.some((seat) => seats.includes(seat)),
      );
      const named = seated ? namedFor(campaign.people, battle.id, side)?.members : undefined;
      const own = {
        standsInFor: seated ? undefined : battle.names[side],
        commanders: this.members.named(named ?? []).map(({ label }) => label),
        task,
        holdUp: holdUpOf(campaign, battle.id, waits),
        mayConfirm: task?.kind === 'confirmation' && !disagreementOf(campaign, battle),
        mayFightByDice: !!seated && !battle.result && !!machineSideAgainst(campaign, battle, [viewer.seat!]),
        verdict: battle.outcome && headline(battle.outcome, battle.names),
        wounded: woundedNames(battle),
      };
      return [{ ...battle, ...own }];
    });
    return battles.sort((a, b) => Number(!!b.task) - Number(!!a.task));
  }
}
