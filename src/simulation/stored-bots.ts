import type { INestApplicationContext } from '@nestjs/common';
import type { Campaign } from '../campaigns/campaign';
import type { FoundedDto, NewCampaignDto } from '../campaigns/campaign.dto';
import { Campaigns } from '../campaigns/campaigns';
import { Founding } from '../campaigns/founding';
import { Database } from '../storage/database';
import { botDice } from './simulate';

/** Starts a stored campaign, has bots play it until `enough`, and invites its seats. */
export function foundWithBots(
  app: INestApplicationContext,
  input: NewCampaignDto,
  origin: string,
  enough: (campaign: Campaign) => boolean,
): Promise<FoundedDto> {
  const founding = app.get(Founding);
  return app.get(Database).write((transaction) => {
    const edit = app.get(Campaigns).edit(transaction, founding.create(transaction, input));
    const dice = botDice(input.name);
    while (edit.campaign.snapshot.status === 'running' && !enough(edit.campaign)) {
      const { actor, move } = edit.campaign.ruleset.bot(edit.campaign, dice);
      edit.play(actor, move);
    }
    return founding.inviteAll(transaction, edit.campaign, origin);
  });
}
