import type { Club } from './club';
import { STAGES } from './stages';

/** A new campaign whose battle 1 is in its `battle` phase, and a seat that fights in it. */
export async function battleOnTable(club: Club, ruleset: string, settings: object = {}) {
  const stage = STAGES.find((each) => each.ruleset === ruleset)!;
  const campaign = await stage.atSealedChoice(club, { settings });
  await stage.toTheTable(campaign);
  const battle = () => campaign.anyone.read('/battles/1');
  return { campaign, fighter: stage.seat, battle, page: `/campaigns/${campaign.id}/battles/1` };
}
