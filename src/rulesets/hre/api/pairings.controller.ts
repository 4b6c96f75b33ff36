import { Controller, Query, Req } from '@nestjs/common';
import { ApiQuery, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { Ctx } from '../../../access/request-context';
import { ArchiveService } from '../../../campaigns/archive.service';
import { TonightService } from '../../../nights/tonight.service';
import { queryText } from '../../../platform/http/paging';
import { Route } from '../../../platform/http/route';
import { FOR_ORGANIZER, type HreContext } from '../context';
import { Pairings, pairSeats } from '../rules/pairings';

type PresentQuery = { present?: string | string[] };

/** A tool may repeat the name, or use commas. */
function seatsIn({ present }: PresentQuery): string[] | undefined {
  if (present === undefined) return undefined;
  const seats = [present].flat().flatMap((each) => each.split(','));
  return seats.map((seat) => seat.trim()).filter((seat) => seat !== '');
}

@ApiTags('Desk')
@Controller()
export class PairingsController {
  constructor(
    private readonly archive: ArchiveService,
    private readonly tonight: TonightService,
  ) {}

  @Route('GET', '/admin/campaigns/:c/pairings', {
    ...FOR_ORGANIZER,
    summary: "Propose a club night's battles",
    description: 'Fewest battles first, then fewest meetings. It opens nothing.',
    returns: Pairings,
  })
  @ApiQuery({
    name: 'present',
    required: false,
    type: String,
    description: 'Seats, parted by commas. Without it, all that have members.',
    example: 'austria,bavaria,sweden',
  })
  @ApiQuery({
    name: 'night',
    required: false,
    type: String,
    description:
      "A club night's id. Without `present`, the seats of those who are coming to it and are not needed in another campaign.",
  })
  async propose(
    @Ctx() ctx: HreContext,
    @Query() query: PresentQuery,
    @Req() request: Request,
  ): Promise<Pairings> {
    const { campaign } = ctx;
    const night = queryText(request, 'night');
    const tonight = night === undefined ? undefined : await this.tonight.read(ctx, night, campaign.id);
    const planned = tonight && (tonight.plan.paired.get(campaign.id)?.seats ?? []);
    return pairSeats(campaign, seatsIn(query) ?? planned, await this.archive.battles(campaign));
  }
}
