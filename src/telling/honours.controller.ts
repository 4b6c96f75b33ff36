import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Ctx } from '../access/request-context';
import { ArchiveService } from '../campaigns/archive.service';
import { type Campaign, seatsOf, type TitledSeat } from '../campaigns/campaign';
import type { CampaignContext } from '../campaigns/campaign-context';
import { Honour } from '../engine/honours';
import { listOf } from '../engine/words';
import type { PageModel } from '../platform/http/responses';
import { Page, Route } from '../platform/http/route';
import { EntriesService } from './entries.service';
import { HonoursService } from './honours.service';
import { type PublicStandingDto, publicStandings } from './players';

interface HonouredSeat extends TitledSeat {
  /** A retired power has none. */
  place?: PublicStandingDto;
  honour?: Honour;
}

/** In the order of the standings. A retired power comes last, and only if it fought. */
function honouredSeats(campaign: Campaign, honours: Honour[]): HonouredSeat[] {
  const places = publicStandings(campaign);
  const seatsAt = (id: string): string[] => campaign.ruleset.seatsOfSide?.(campaign, id) ?? [id];
  return seatsOf(campaign)
    .map((seat) => ({
      ...seat,
      place: places.find(({ id }) => seatsAt(id).includes(seat.id)),
      honour: honours.find((honour) => honour.seat === seat.id),
    }))
    .filter(({ place, honour }) => place ?? honour)
    .sort((a, b) => (a.place?.rank ?? places.length + 1) - (b.place?.rank ?? places.length + 1));
}

@ApiTags('Campaigns')
@Controller()
export class HonoursController {
  constructor(
    private readonly honours: HonoursService,
    private readonly archive: ArchiveService,
    private readonly entries: EntriesService,
  ) {}

  @Route('GET', '/campaigns/:c/honours', {
    access: 'readCampaign',
    summary: 'List the honours',
    description: 'One for each seat that fought. There are none until the campaign is over.',
    returns: [Honour],
  })
  list(@Ctx() { campaign }: CampaignContext): Promise<Honour[]> {
    return this.honours.of(campaign);
  }

  @Page('/campaigns/:c/honours', { access: 'readCampaign' })
  async page(@Ctx() { campaign }: CampaignContext): Promise<PageModel> {
    const page = { view: 'pages/honours', title: `The honours of ${campaign.name}`, styles: ['honours'] };
    if (campaign.snapshot.status !== 'finished') return page;
    const rules = this.entries.rulesOf(campaign);
    const champions = publicStandings(campaign).filter(({ leading }) => leading);
    const battles = (await this.archive.datedBattles(campaign)).filter(({ phase }) => phase === 'finished');
    const victory = champions.map(({ id, players }) => `${rules.nameOf(campaign, id)} (${listOf(players)})`);
    return {
      ...page,
      champions,
      tieBreak: rules.tieBreak?.(campaign),
      scoreName: rules.scoreName,
      battles: battles.length,
      lastBattle: battles
        .map(({ finishedAt }) => finishedAt!)
        .sort()
        .at(-1),
      seats: honouredSeats(campaign, await this.honours.of(campaign)),
      preview: {
        title: page.title,
        description: `Victory: ${listOf(victory)}.`,
        path: `/campaigns/${campaign.id}/honours`,
      },
    };
  }
}
