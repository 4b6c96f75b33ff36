import type { Archive } from '../../../campaigns/archive';
import type { PalatinateBattleView } from '../rules/battle-view';
import type { PalatinateVisit } from '../visit';

const CONSEQUENCES = [
  'capture',
  'after-draw',
  'engagement',
  'retreat',
  'force-eliminated',
  'losses',
  'wound',
];

/** What a result led to, from the chronicle; or that it leads to nothing until the turn's last stands (4.4). */
export async function sequelModel(
  { campaign, viewer }: PalatinateVisit,
  { id, phase }: PalatinateBattleView,
  archive: Archive,
): Promise<{ pending: boolean; texts: string[] }> {
  const log = phase === 'battle' ? [] : await archive.log(campaign, viewer, 0, campaign.lastSeq);
  return {
    pending: phase === 'post-battle' && campaign.state.phase === 'battles',
    texts: log
      .filter(({ type, data, undone }) => CONSEQUENCES.includes(type) && data?.battle === id && !undone)
      .map((entry) => entry.text),
  };
}
