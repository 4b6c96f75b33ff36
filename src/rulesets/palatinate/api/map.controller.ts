import { Controller, Param, Query } from '@nestjs/common';
import { ApiQuery, ApiTags } from '@nestjs/swagger';
import { Visiting } from '../../../access/visit';
import { Archive } from '../../../campaigns/archive';
import { Route } from '../../../http/route';
import { onMap } from '../rules/forces';
import { findLeader } from '../rules/lookups';
import { legalRoutes } from '../rules/routes';
import { type PalatinateVisit, ruleset, situationAt } from '../visit';
import { MapDto, MarchRouteDto } from './map.dto';
import { viewMap } from './view-map';

@ApiTags('Palatinate')
@Controller()
export class MapController {
  constructor(private readonly archive: Archive) {}

  @Route('GET', '/campaigns/:c/map', { access: 'viewer', ruleset, summary: 'Read the map', returns: MapDto })
  @ApiQuery({ name: 'turn', type: 'integer', required: false, description: 'An earlier turn, as it ended.' })
  async map(@Visiting() visit: PalatinateVisit, @Query('turn') turn?: string): Promise<MapDto> {
    return viewMap(visit.campaign, await situationAt(visit, this.archive, turn));
  }

  @Route('GET', '/campaigns/:c/leaders/:leader/routes', {
    access: 'viewer',
    ruleset,
    summary: 'List the routes that a leader may be ordered along',
    returns: [MarchRouteDto],
  })
  routes(@Visiting() { campaign }: PalatinateVisit, @Param('leader') id: string): MarchRouteDto[] {
    const [leader] = onMap([findLeader(campaign, id)]);
    const routes = leader && campaign.state.phase === 'orders' ? legalRoutes(campaign, leader) : [];
    return routes.map((areas) => ({ areas }));
  }
}
