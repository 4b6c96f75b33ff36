import type { Page } from 'playwright-core';
import { DatabaseService } from '../../src/platform/storage/database.service';
import { StewardMoves } from '../../src/stewards/steward-moves';
import { until } from '../e2e/webhooks/receiver';
import type { useClub } from './club';

/**
 * Gives a function that waits until the stewards have no move left, and has a campaign's page, if given, show that.
 * The API's waits cannot tell, since none is open between two battles of machine powers.
 */
export function useStewardsAtRest(club: ReturnType<typeof useClub>) {
  let isMoving = false;
  beforeAll(() => {
    const moves = club.server.app.get(StewardMoves);
    const playNext = moves.playNext.bind(moves);
    moves.playNext = async (edit, round) => (isMoving = await playNext(edit, round));
  });

  return async (page?: Page, home = '') => {
    await until(() => !isMoving);
    // Their last write may not be committed yet.
    await club.server.app.get(DatabaseService).write(() => undefined);
    if (!page) return;
    const { lastSeq } = await club.organizer.read(home);
    if (Number(await page.locator('body').getAttribute('data-seq')) !== lastSeq) await page.reload();
  };
}
