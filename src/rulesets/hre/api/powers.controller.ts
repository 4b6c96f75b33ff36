import { Controller, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Ctx } from '../../../access/request-context';
import { ArchiveService } from '../../../campaigns/archive.service';
import { type Of, shape } from '../../../engine/shapes';
import { Flag, Int, Nested, Slug } from '../../../platform/http/fields';
import { Route } from '../../../platform/http/route';
import { FOR_VIEWERS, type HreContext } from '../context';
import {
  AllianceView,
  PowerView,
  scoreHistory,
  StandingView,
  viewAlliances,
  viewPower,
  viewStandings,
} from '../public/powers';
import { viewWar, WarView } from '../public/war';
import { matchUp, Strength } from '../rules/battle/strengths';
import { findPlayer } from '../rules/hands';
import { settingsShown } from '../rules/settings';
import { Power, powerIds } from '../rules/war';
import { ScorePoint } from '../rules/winning/score';
import { HreSettingsDto } from './settings.dto';

class HreEmpireDto {
  @Nested(WarView) war!: WarView;
  @Slug({ nullable: true, description: 'Who wears the crown.', example: 'austria' }) emperor!: Power | null;
  @Flag({ description: 'The Ban on Foreign Troops is in force.' }) ban!: boolean;
  @Int({ example: 4 }) battlesFinished!: number;
  @Flag({ description: 'No battle opens any more.' }) ending!: boolean;
  @Nested(HreSettingsDto) settings!: HreSettingsDto;
}

const Rival = shape('HreRivalDto', { id: Power, own: Strength, theirs: Strength });
type Rival = Of<typeof Rival>;

@ApiTags('HRE powers')
@Controller()
export class HrePowersController {
  constructor(private readonly archive: ArchiveService) {}

  @Route('GET', '/campaigns/:c/empire', {
    ...FOR_VIEWERS,
    summary: "Read the campaign's war, its state and its settings",
    description: 'A setting is left out if the war lacks what it is about.',
    returns: HreEmpireDto,
  })
  empire(@Ctx() { campaign }: HreContext): HreEmpireDto {
    const { emperor, ban, battlesFinished, ending } = campaign.state;
    return {
      war: viewWar(campaign.material),
      emperor,
      ban,
      battlesFinished,
      ending,
      settings: settingsShown(campaign),
    };
  }

  @Route('GET', '/campaigns/:c/standings', {
    ...FOR_VIEWERS,
    summary: 'List the standings, best first',
    returns: [StandingView],
  })
  standings(@Ctx() { campaign }: HreContext): StandingView[] {
    return viewStandings(campaign);
  }

  @Route('GET', '/campaigns/:c/scores', {
    ...FOR_VIEWERS,
    summary: 'List the scores at the start and after each battle',
    description: 'The last item gives the scores as they are now.',
    returns: [ScorePoint],
  })
  scores(@Ctx() { campaign }: HreContext): Promise<ScorePoint[]> {
    return scoreHistory(this.archive, campaign);
  }

  @Route('GET', '/campaigns/:c/powers', {
    ...FOR_VIEWERS,
    summary: 'List the war’s powers, played or not',
    returns: [PowerView],
  })
  powers(@Ctx() { campaign }: HreContext): PowerView[] {
    return powerIds(campaign).map((id) => viewPower(campaign, id));
  }

  @Route('GET', '/campaigns/:c/powers/:seat', {
    ...FOR_VIEWERS,
    summary: 'Read a power',
    returns: PowerView,
  })
  power(@Ctx() { campaign }: HreContext, @Param('seat') id: string): PowerView {
    return viewPower(campaign, id);
  }

  @Route('GET', '/campaigns/:c/powers/:seat/rivals', {
    ...FOR_VIEWERS,
    summary: 'Compare a power with each rival',
    description: 'What both could field and lose if they fought now, from public facts alone.',
    returns: [Rival],
  })
  rivals(@Ctx() { campaign }: HreContext, @Param('seat') id: string): Rival[] {
    const player = findPlayer(campaign, viewPower(campaign, id).id);
    // A power that nobody plays has no rivals.
    if (!player) return [];
    return campaign.state.players
      .filter((rival) => rival !== player)
      .map((rival) => {
        const [own, theirs] = matchUp(campaign, player.seat, rival.seat);
        return { id: rival.seat, own, theirs };
      });
  }

  @Route('GET', '/campaigns/:c/alliances', {
    ...FOR_VIEWERS,
    summary: 'List the alliances, if the campaign has them',
    returns: [AllianceView],
  })
  alliances(@Ctx() { campaign }: HreContext): AllianceView[] {
    return viewAlliances(campaign);
  }
}
