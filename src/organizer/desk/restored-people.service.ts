import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { MembersService } from '../../access/members.service';
import { seatsOf } from '../../campaigns/campaign';
import type { CampaignEdit } from '../../campaigns/campaign-edit';
import { CampaignStore } from '../../campaigns/campaign-store';
import type { CampaignOptions, People } from '../../campaigns/campaign.entity';
import { CampaignsService } from '../../campaigns/campaigns.service';
import { namedFor } from '../../campaigns/people';
import { addEntry } from '../../engine/commands';
import { ORGANIZER } from '../../engine/seats';
import { DatabaseService } from '../../platform/storage/database.service';
import { seatHeldBy, SeatingService } from '../../seating/seating.service';
import { handOver } from './seats.controller';

const NEWER_THAN_THE_BACKUP = `SELECT campaign, people, options FROM latest_people
  WHERE at > (SELECT max(at) FROM commands WHERE campaignId = campaign)`;

const TEXT = 'A backup is restored. Seats, desks and commands that were taken away since stay so.';

/** A campaign that was unlisted or closed to strangers since the backup stays so. */
async function keepClosed(edit: CampaignEdit, latest: CampaignOptions): Promise<void> {
  const { options } = edit.campaign;
  const visibility = latest.visibility === 'members' ? 'members' : options.visibility;
  const listed = options.listed && latest.listed;
  if (visibility !== options.visibility || listed !== options.listed)
    await edit.amend({ options: { ...options, visibility, listed } });
}

/** A restore takes the game back, but like a rollback it undoes no change of people. It leaves those for the next start. */
@Injectable()
export class RestoredPeopleService implements OnApplicationBootstrap {
  constructor(
    private readonly database: DatabaseService,
    private readonly store: CampaignStore,
    private readonly campaigns: CampaignsService,
    private readonly members: MembersService,
    private readonly seating: SeatingService,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    const rows =
      await this.database.reader.query<Record<'campaign' | 'people' | 'options', string>[]>(
        NEWER_THAN_THE_BACKUP,
      );
    for (const { campaign, people, options } of rows)
      await this.database.write(async (transaction) => {
        const edit = this.campaigns.edit(
          transaction,
          await this.store.findInEvenIfDeleted(transaction, campaign),
        );
        await keepClosed(edit, JSON.parse(options) as CampaignOptions);
        await this.apply(edit, JSON.parse(people) as People);
      });
  }

  private async apply(edit: CampaignEdit, latest: People): Promise<void> {
    const { people } = edit.campaign;
    const changed = seatsOf(edit.campaign).filter(
      ({ id }) => latest.seats[id] && String(latest.seats[id]) !== String(people.seats[id]),
    );
    const joining = changed.flatMap(({ id }) =>
      latest.seats[id]!.filter((each) => !people.seats[id]!.includes(each)),
    );
    const organizers = latest.organizers.filter((id) => this.members.find(id)?.removedAt === null);
    const commanders = people.commanders
      .map((each) => {
        const named = namedFor(latest, each.battle, each.side)?.members ?? [];
        const stays = (id: string): boolean => named.includes(id) && !joining.includes(id);
        return each.past ? each : { ...each, members: each.members.filter(stays) };
      })
      .filter(({ members, past }) => past || members.length > 0);
    const isSame =
      JSON.stringify([organizers, commanders]) === JSON.stringify([people.organizers, people.commanders]);
    if (isSame && changed.length === 0) return;

    edit.play(ORGANIZER, addEntry({ type: 'members', text: TEXT }));
    await this.seating.change(edit, { organizers, commanders });
    // Machine powers come last, so that the campaign has a member at every step.
    changed.sort((a, b) => latest.seats[b.id]!.length - latest.seats[a.id]!.length);
    for (const { id: seat, title, retired } of changed) {
      // After two restores in a row, the database may no longer know the holder.
      const holders = latest.seats[seat]!.map(
        (id) => this.members.find(id) ?? this.members.add(edit.transaction, `Player of ${title}`),
      );
      const anyStays = holders.some(({ id }) => people.seats[seat]!.includes(id));
      const tell = (): void =>
        anyStays || retired
          ? this.seating.announce(edit, ORGANIZER, `The members of ${title} have changed.`)
          : edit.play(ORGANIZER, handOver(seatHeldBy(seat, holders)));
      await this.seating.seat(edit, { seat, holders, allowRivals: true, tell });
    }
  }
}
