import { Controller, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Visiting } from '../../../access/visit';
import { Archive } from '../../../campaigns/archive';
import { Route } from '../../../http/route';
import { scoreHistory } from '../public/history';
import { viewAlliances, viewPower, viewStandings } from '../public/powers';
import { POWERS } from '../rules/powers';
import { FOR_VIEWERS, type HreVisit } from '../visit';
import { HreAllianceDto, HreEmpireDto, HrePowerDto, HreScorePointDto, HreStandingDto } from './power.dto';

@ApiTags('HRE powers')
@Controller()
export class HrePowersController {
  constructor(private readonly archive: Archive) {}

  @Route('GET', '/campaigns/:c/empire', {
    ...FOR_VIEWERS,
    summary: "Read the state of the Empire and the campaign's settings",
    returns: HreEmpireDto,
  })
  empire(@Visiting() { campaign }: HreVisit): HreEmpireDto {
    const { emperor, ban, battlesFinished, ending, settings } = campaign.state;
    return { emperor, ban, battlesFinished, ending, settings };
  }

  @Route('GET', '/campaigns/:c/standings', {
    ...FOR_VIEWERS,
    summary: 'List the standings, best first',
    returns: [HreStandingDto],
  })
  standings(@Visiting() { campaign }: HreVisit): HreStandingDto[] {
    return viewStandings(campaign);
  }

  @Route('GET', '/campaigns/:c/scores', {
    ...FOR_VIEWERS,
    summary: 'List the scores at the start and after each battle',
    description: 'The last item gives the scores as they are now.',
    returns: [HreScorePointDto],
  })
  scores(@Visiting() { campaign }: HreVisit): Promise<HreScorePointDto[]> {
    return scoreHistory(this.archive, campaign);
  }

  @Route('GET', '/campaigns/:c/powers', {
    ...FOR_VIEWERS,
    summary: 'List the six powers, played or not',
    returns: [HrePowerDto],
  })
  powers(@Visiting() { campaign }: HreVisit): HrePowerDto[] {
    return POWERS.map((id) => viewPower(campaign, id));
  }

  @Route('GET', '/campaigns/:c/powers/:seat', {
    ...FOR_VIEWERS,
    summary: 'Read a power',
    returns: HrePowerDto,
  })
  power(@Visiting() { campaign }: HreVisit, @Param('seat') id: string): HrePowerDto {
    return viewPower(campaign, id);
  }

  @Route('GET', '/campaigns/:c/alliances', {
    ...FOR_VIEWERS,
    summary: 'List the alliances, if the campaign has them',
    returns: [HreAllianceDto],
  })
  alliances(@Visiting() { campaign }: HreVisit): HreAllianceDto[] {
    return viewAlliances(campaign);
  }
}
