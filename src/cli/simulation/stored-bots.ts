import type { INestApplicationContext } from '@nestjs/common';
import { MembersService } from '../../access/members.service';
import type { Campaign } from '../../campaigns/campaign';
import type { CampaignEdit } from '../../campaigns/campaign-edit';
import type { CampaignInvitationsDto } from '../../campaigns/campaign.dto';
import { CampaignsService } from '../../campaigns/campaigns.service';
import { DatabaseService } from '../../platform/storage/database.service';
import { CampaignCreationService, type NewCampaignDto } from '../../play/campaign-creation.service';
import { botDice } from '../../engine/simulation/simulate-campaign';

interface Extras {
  /** The name of a member who plays it alone. */
  soloist?: string;
  /** More to play once the bots have stopped. */
  finish?: (edit: CampaignEdit) => void;
}

/** Starts a stored campaign, has bots play it until `shouldStop`, and invites its seats. */
export function createWithBots(
  app: INestApplicationContext,
  input: NewCampaignDto,
  origin: string,
  shouldStop: (campaign: Campaign) => boolean,
  { soloist, finish }: Extras = {},
): Promise<CampaignInvitationsDto> {
  const creation = app.get(CampaignCreationService);
  return app.get(DatabaseService).write((transaction) => {
    const member = soloist === undefined ? undefined : app.get(MembersService).add(transaction, soloist);
    const edit = app.get(CampaignsService).edit(transaction, creation.create(transaction, input, member));
    const dice = botDice(input.name);
    while (edit.campaign.snapshot.status === 'running' && !shouldStop(edit.campaign)) {
      const { actor, command } = edit.campaign.ruleset.bot(edit.campaign, dice);
      edit.play(actor, command);
    }
    finish?.(edit);
    return creation.inviteAll(transaction, edit.campaign, origin);
  });
}
