import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Ctx } from '../access/request-context';
import type { CampaignContext } from '../campaigns/campaign-context';
import { CampaignsService } from '../campaigns/campaigns.service';
import { Text } from '../platform/http/fields';
import { Route } from '../platform/http/route';
import { settle } from './settlement';

class SettledDto {
  @Text({ list: true, description: 'The ids of those that had something left.', example: ['3'] })
  battles!: string[];
}

@ApiTags('Desk')
@Controller()
export class SettlementController {
  constructor(private readonly campaigns: CampaignsService) {}

  @Route('POST', '/admin/campaigns/:c/settlement', {
    access: 'runCampaign',
    revises: null,
    summary: 'Settle what is left of every battle whose result stands',
    description:
      'Each choice follows its seat’s standing orders, or else takes its default. A result that is only reported stays open, and so do votes.',
    returns: SettledDto,
  })
  settle(@Ctx() ctx: CampaignContext): Promise<SettledDto> {
    return this.campaigns.change(ctx, (edit) => ({ battles: settle(edit, ctx.actor) }));
  }
}
