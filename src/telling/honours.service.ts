import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { ArchiveService } from '../campaigns/archive.service';
import type { Campaign } from '../campaigns/campaign';
import { RulesetRegistry } from '../campaigns/ruleset-registry';
import { awardHonours, type Honour } from '../engine/honours';

/** Honours are worked out from the record and never stored, so a campaign that an earlier release finished has them too. */
@Injectable()
export class HonoursService {
  /** Each takes a whole log to work out, and a member's page wants one for every season. */
  private readonly awarded = new LRUCache<string, Honour[]>({ max: 5000 });

  constructor(
    private readonly archive: ArchiveService,
    private readonly rulesets: RulesetRegistry,
  ) {}

  /** None until the campaign is over. */
  async of(campaign: Campaign): Promise<Honour[]> {
    if (campaign.snapshot.status !== 'finished') return [];
    // Only a rollback can change the record of a finished campaign.
    const key = `${campaign.id} ${campaign.rollbacks}`;
    const honours =
      this.awarded.get(key) ??
      awardHonours(await this.archive.season(campaign), this.rulesets.forCampaign(campaign).telling.honours);
    this.awarded.set(key, honours);
    return honours;
  }
}
