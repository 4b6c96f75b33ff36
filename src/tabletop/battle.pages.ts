import { Controller, Param, Query } from '@nestjs/common';
import { MembersService } from '../access/members.service';
import { Ctx } from '../access/request-context';
import { countsOf, disagreementOf } from '../battle-outcome/rules/counts';
import { ArchiveService } from '../campaigns/archive.service';
import { type Campaign, seatOf } from '../campaigns/campaign';
import type { CampaignContext } from '../campaigns/campaign-context';
import { commandersOf } from '../campaigns/people';
import { may, sidesToName } from '../campaigns/policy';
import { RulesetRegistry } from '../campaigns/ruleset-registry';
import { machineSideAgainst, seatAcrossTable } from '../campaigns/steward-seats';
import { decisionsOf, viewWaits } from '../campaigns/waiting';
import { wasFoughtByDice } from '../engine/battle-commands';
import { type BattleView, woundedNames } from '../engine/battles';
import { seatTitle } from '../engine/game';
import { battleNews, type BattleSetting, headline, SIDES } from '../engine/outcome';
import { letsStandInDecide } from '../engine/standing-orders';
import { type LinkPreview, type PageModel, Redirect } from '../platform/http/responses';
import { Page } from '../platform/http/route';
import { type Album, AlbumsService } from '../stories/albums.service';
import { authorIn } from '../stories/contributions.service';
import { StoryPagesService } from '../stories/story-pages.service';
import { reportForm } from './report-form';

function verdictOf({ outcome, names }: BattleView): string | null {
  return outcome && headline(outcome, names);
}

/** The result as news, and then the figures that decided it. A declared result has none. */
function storyOf({ outcome, names, result }: BattleView, setting: BattleSetting): string | null {
  if (!outcome) return null;
  const news = battleNews(outcome, names, setting);
  return result?.report.system === 'declared' ? news : `${news} ${outcome.reason}`;
}

function previewOf(
  { id, name }: Campaign,
  battle: BattleView,
  story: string | null,
  album: Album,
): LinkPreview {
  const stands = battle.result?.confirmed && battle.phase !== 'cancelled';
  const state = battle.phase === 'cancelled' ? 'was called off' : 'is under way';
  return {
    title: battle.title,
    description: (stands && story) || `Battle ${battle.id} of ${name} ${state}.`,
    path: `/campaigns/${id}/battles/${battle.id}`,
    photo: album.photos[0]?.url,
  };
}

function fightsIn({ seats }: BattleView, seat: string | null): boolean {
  return SIDES.some((side) => seats[side].includes(seat ?? ''));
}

function tellsStory(ctx: CampaignContext, battle: BattleView): boolean {
  return may(ctx, 'runCampaign') || authorIn(ctx, ctx.campaign, battle, ctx.actor.seat) !== undefined;
}

/** What each of a battle's pages knows of it, and of the reader's part in it. */
interface BattleFrame {
  title: string;
  live: true;
  battle: BattleView;
  url: string;
  tabs: { href: string; label: string; current: boolean }[];
  verdict: string | null;
  mayReport: boolean;
  mayConfirm: boolean;
  /** The query with which the reader reports. */
  as: string;
}

/** `page` follows the battle's address. */
function frameOf(ctx: CampaignContext, battle: BattleView, page: string): BattleFrame {
  const { campaign, actor } = ctx;
  const url = `/campaigns/${campaign.id}/battles/${battle.id}`;
  const atTable = battle.phase === 'battle';
  // Tabletop 5.4: once the dice have fought a battle, only the organizer may amend its result.
  const asPlayer = fightsIn(battle, actor.seat) && !wasFoughtByDice(campaign, battle.id);
  const mayReport = atTable && (asPlayer || may(ctx, 'runCampaign'));
  const pages = [
    { path: '', label: atTable ? 'Sheet' : 'Battle', shown: true },
    { path: '/report', label: 'Report', shown: mayReport },
    { path: '/story', label: 'Story', shown: page === '/story' || tellsStory(ctx, battle) },
  ];
  return {
    title: battle.title,
    live: true,
    battle,
    url,
    tabs: pages
      .filter(({ shown }) => shown)
      .map(({ path, label }) => ({ href: url + path, label, current: path === page })),
    verdict: verdictOf(battle),
    mayReport,
    mayConfirm: atTable && battle.confirmers.includes(actor.seat ?? ''),
    as: asPlayer ? '' : '?as=organizer',
  };
}

/**
 * The list of a campaign's battles, and the pages of one. Its report and its story have a page each, because a
 * browser without JavaScript forgets every form but the one that it sends.
 */
@Controller()
export class BattlePages {
  constructor(
    private readonly archive: ArchiveService,
    private readonly rulesets: RulesetRegistry,
    private readonly members: MembersService,
    private readonly albums: AlbumsService,
    private readonly stories: StoryPagesService,
  ) {}

  @Page('/campaigns/:c/battles', { access: 'readCampaign' })
  async battles(@Ctx() { campaign }: CampaignContext): Promise<PageModel> {
    const dated = await this.archive.datedBattles(campaign);
    const battles = dated.map((battle) => ({ ...battle, verdict: verdictOf(battle) }));
    return { view: 'pages/battles', title: 'Battles', live: true, battles: battles.reverse() };
  }

  /** Where accepting a challenge leads, since its form is drawn before the battle has a number. */
  @Page('/campaigns/:c/battles/mine', { access: 'readCampaign' })
  mine(@Ctx() { campaign, viewer }: CampaignContext): Redirect {
    const battle = campaign.ruleset.battles.open(campaign).find((each) => fightsIn(each, viewer.seat));
    return new Redirect(`/campaigns/${campaign.id}${battle ? `/battles/${battle.id}` : ''}`);
  }

  @Page('/campaigns/:c/battles/:b', { access: 'readCampaign', offline: true })
  async battle(
    @Ctx() ctx: CampaignContext,
    @Param('b') id: string,
    @Query() query: Record<string, string>,
  ): Promise<PageModel | Redirect> {
    const { campaign, actor, viewer } = ctx;
    const battle = await this.archive.datedBattle(campaign, id);
    const frame = frameOf(ctx, battle, '');
    // An address that names a system asks for the report.
    if (query.system && frame.mayReport)
      return new Redirect(`${frame.url}/report?${new URLSearchParams(query).toString()}`);
    const plugin = this.rulesets.forCampaign(campaign);
    const atTable = battle.phase === 'battle';
    const deskAtTable = atTable && may(ctx, 'runCampaign');
    const decisions = decisionsOf(campaign, viewer.seat, viewer).filter((decision) => decision.battle === id);
    const againstMachine = !battle.result && !!machineSideAgainst(campaign, battle, ctx.seats);
    const across = seatAcrossTable(campaign, battle, ctx.seats);
    const story = storyOf(battle, plugin.telling.scene(campaign, battle));
    const album = await this.albums.ofKnownBattle(campaign, battle);
    return {
      ...frame,
      view: 'pages/battle',
      styles: ['battle', 'stories'],
      recent: await this.archive.recent(campaign, viewer),
      outcomePart: 'first',
      story,
      preview: previewOf(campaign, battle, story, album),
      wounded: woundedNames(battle),
      commanders: SIDES.map((side) => ({
        name: battle.names[side],
        members: this.members.named(commandersOf(campaign, battle, side)).map(({ label }) => label),
      })),
      mayName: sidesToName(ctx, battle).length > 0,
      standsInFor: ctx.standIn && atTable && seatTitle(campaign, actor.seat!),
      isDeputy: ctx.standIn && letsStandInDecide(campaign, actor.seat!),
      decisions,
      mustDecide: decisions.some(({ answered }) => !answered),
      // The reader's own waits are the page's buttons.
      waits: viewWaits(campaign).filter(
        (wait) =>
          wait.battle === id &&
          !viewer.decides?.includes(wait.id) &&
          !wait.seats.includes((wait.decision ? viewer : actor).seat ?? ''),
      ),
      count: countsOf(campaign, battle).find(({ system }) => system === campaign.options.battleSystem),
      isOver: !atTable && battle.phase !== 'pre-battle',
      disagreement: disagreementOf(campaign, battle),
      mayOverrule: deskAtTable && battle.result?.confirmed === false && !frame.mayConfirm,
      againstMachine,
      acrossTable: across && seatOf(campaign, across),
      mayFightByDice: deskAtTable && !againstMachine && !wasFoughtByDice(campaign, id),
      album,
      tellsStory: tellsStory(ctx, battle),
      rulesetModel: await plugin.battle(ctx, battle, this.archive),
    };
  }

  @Page('/campaigns/:c/battles/:b/report', { access: 'readCampaign', offline: true })
  async report(
    @Ctx() ctx: CampaignContext,
    @Param('b') id: string,
    @Query() query: Record<string, unknown>,
  ): Promise<PageModel | Redirect> {
    const battle = await this.archive.battle(ctx.campaign, id);
    const frame = frameOf(ctx, battle, '/report');
    if (!frame.mayReport) return new Redirect(frame.url);
    return {
      ...frame,
      view: 'tabletop/report',
      title: `Report: ${battle.title}`,
      styles: ['battle', 'tabletop'],
      reportForm: reportForm(ctx.campaign, battle, query),
    };
  }

  @Page('/campaigns/:c/battles/:b/story', { access: 'readCampaign', offline: true })
  async story(@Ctx() ctx: CampaignContext, @Param('b') id: string): Promise<PageModel> {
    const battle = await this.archive.battle(ctx.campaign, id);
    return {
      ...frameOf(ctx, battle, '/story'),
      view: 'battles/story',
      title: `Story: ${battle.title}`,
      styles: ['battle', 'stories'],
      album: await this.stories.ofBattle(ctx, battle),
    };
  }
}
