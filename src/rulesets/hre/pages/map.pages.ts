import { Controller, Param, Query } from '@nestjs/common';
import { Ctx } from '../../../access/request-context';
import { ArchiveService } from '../../../campaigns/archive.service';
import type { BattleView } from '../../../engine/battles';
import { groupBy } from '../../../engine/group-by';
import { notFound } from '../../../engine/refusal';
import { wholeNumber } from '../../../platform/http/paging';
import type { PageModel } from '../../../platform/http/responses';
import { Page } from '../../../platform/http/route';
import { FOR_VIEWERS, type HreContext } from '../context';
import { baseMapOf } from '../map/base-map';
import { drawMap, type Pointer } from '../map/draw-map';
import { closeUpOf } from '../map/sheet';
import { type LandFacts, presentSituation, situationAt } from '../map/situation';
import { viewCard } from '../public/cards';
import { envoyRisks, type Risk } from '../public/odds';
import { warHas } from '../rules/cards';
import { battleOfSeat, findPlayer } from '../rules/hands';
import { powerIds, withArticle } from '../rules/war';

/** The map's facts as a list, region by region. */
function regionsOf(all: LandFacts[]): object[] {
  return [...groupBy(all, ({ region }) => region)]
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([name, lands]) => ({ name, lands, held: lands.filter((land) => land.holder).length }));
}

/** What the address of the map's page may ask for. */
export interface MapQuery {
  battle?: string;
  part?: string;
  /** If given, the map shows the chances of the viewer's envoy. */
  envoy?: string;
}

function linkTo(query: MapQuery): string {
  const given = Object.entries(query as Record<string, string>).filter(([, value]) => value);
  return `?${new URLSearchParams(given).toString()}`;
}

/** The start, each battle in the order in which they finished, and the present. */
function timelineOf(history: BattleView[], { battle = '', part }: MapQuery): object {
  const over = history.filter(({ phase }) => phase === 'finished');
  const points = [
    { id: '0', label: 'At the start' },
    ...over.map(({ id }) => ({ id, label: `After battle ${id}` })),
    { id: '', label: 'Now' },
  ];
  const at = points.findIndex(({ id }) => id === battle || id === '');
  const [earlier, later] = [points[at - 1], points[at + 1]].map(
    (point) => point && linkTo({ battle: point.id, part }),
  );
  return { points: points.reverse(), earlier, later };
}

/** Rule 9.1: where the viewer's envoy could go now, with any hope. */
function envoyGoals({ campaign, viewer }: HreContext): Map<string, Risk> {
  const player = findPlayer(campaign, viewer.seat ?? '');
  const ready =
    player?.envoy && campaign.snapshot.status === 'running' && !battleOfSeat(campaign, player.seat);
  const goals = ready ? envoyRisks(campaign, player.seat).filter(({ chances }) => chances > 0) : [];
  return new Map(goals.map((goal) => [goal.id, goal]));
}

/** Each territory leads to its page. Once a member is choosing among `goals`, they go on doing so there. */
function pointers(
  { campaign }: HreContext,
  goals?: Map<string, Risk>,
  chosen?: string,
): (id: string) => Pointer {
  return (id) => ({
    href: `/campaigns/${campaign.id}/empire/${id}${goals ? '?envoy=1' : ''}`,
    chances: goals?.get(id)?.chances,
    chosen: id === chosen,
  });
}

@Controller()
export class HreMapPages {
  constructor(private readonly archive: ArchiveService) {}

  @Page('/campaigns/:c/empire', FOR_VIEWERS)
  async empire(
    @Ctx() ctx: HreContext,
    @Query() { battle, part: partId, envoy }: MapQuery,
  ): Promise<PageModel> {
    const { campaign } = ctx;
    const { territories, words } = campaign.material;
    const allParts = (await baseMapOf(territories))?.parts ?? [];
    const part = allParts.find(({ id }) => id === partId);
    if (partId && !part) throw notFound('unknown-part', `The map has no part "${partId}".`);
    const point = wholeNumber('battle', battle || undefined, 0);
    const situation = await situationAt(campaign, point, this.archive);
    const goals = envoyGoals(ctx);
    const hasEnvoy = goals.size > 0 && point === undefined;
    const choosing = hasEnvoy && !!envoy;
    const query = { battle: point?.toString(), part: partId, envoy: choosing ? '1' : undefined };
    const parts = allParts.map((each) => ({
      ...each,
      href: linkTo({ ...query, part: each.id }),
      current: each === part,
    }));
    const drawing = await drawMap(
      campaign,
      situation,
      part?.view,
      pointers(ctx, choosing ? goals : undefined),
    );
    return {
      view: 'hre/empire',
      title: `The ${words.realm}`,
      live: point === undefined,
      ...situation,
      powers: powerIds(campaign).map((id) => ({
        id,
        played: situation.powers.find(({ seat }) => seat === id),
      })),
      regions: regionsOf(situation.lands),
      drawing: drawing && { ...drawing, parts },
      ruler: words.ruler,
      anElector: warHas(campaign).electors && withArticle(words.elector),
      timeline: timelineOf(await this.archive.history(campaign), query),
      query,
      wholeHref: linkTo({ ...query, part: undefined }),
      envoyHref: drawing && hasEnvoy && linkTo({ ...query, envoy: choosing ? undefined : '1' }),
    };
  }

  @Page('/campaigns/:c/empire/:territory', FOR_VIEWERS)
  async territory(
    @Ctx() ctx: HreContext,
    @Param('territory') id: string,
    @Query() { envoy }: MapQuery,
  ): Promise<PageModel> {
    const { campaign, viewer } = ctx;
    const situation = presentSituation(campaign);
    const land = situation.lands.find((each) => each.id === id);
    if (!land) throw notFound('unknown-card', `This campaign has no territory "${id}".`);
    const goals = envoyGoals(ctx);
    const choosing = goals.size > 0 && !!envoy;
    const base = await baseMapOf(campaign.material.territories);
    const place = base?.lands.get(id);
    const pointerTo = pointers(ctx, choosing ? goals : undefined, id);
    return {
      view: 'hre/territory',
      title: land.name,
      land,
      card: viewCard(campaign, id),
      goal: goals.get(id),
      choosing,
      hasMap: !!base,
      drawing: base && place && (await drawMap(campaign, situation, closeUpOf(base, place), pointerTo)),
      recent: await this.archive.recent(campaign, viewer),
    };
  }
}
