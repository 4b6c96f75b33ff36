import fc from 'fast-check';
import { verify } from '../../src/organizer/exports/verify';
import { ok, TestCampaign, useClub } from '../support/club';
import { essence, exportOf, playBots, rollBack, SEATS, stored } from '../support/stored';

const [home, away] = [useClub(), useClub()];
const RUNS = { seed: 1618, numRuns: 3, endOnFailure: true };
const seeds = fc.nat().map(String);

/** As `jq --sort-keys` would leave it. */
const sorted = (document: object) =>
  JSON.parse(JSON.stringify(document), (_, value) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
      : value,
  );

/** An offer made again after a rollback has a new id, so that a stale page cannot accept other terms under the old one. */
function numberingOffers(found: Awaited<ReturnType<typeof essence>>) {
  const { diplomacy } = JSON.parse(found.state).state;
  const filed = found.records.filter(({ kind }) => kind === 'treaty').map(({ data }) => data);
  const ids = [...filed, ...(diplomacy?.treaties ?? []), ...(diplomacy?.offers ?? [])].map(({ id }) => id);
  return JSON.parse(ids.reduce((text, id, n) => text.replaceAll(id, `offer ${n}`), JSON.stringify(found)));
}

describe.each([
  ['hre', SEATS.hre, {}],
  ['hre', ['austria', 'spain', 'bavaria', 'france', 'sweden', 'palatine'], { preset: 'club-season' }],
  ['palatinate', SEATS.palatinate, {}],
])('%s for %j', (ruleset, seats, settings) => {
  it('is the same campaign after an export and import, plays on alike, and rolls back alike', () =>
    fc.assert(
      fc.asyncProperty(
        seeds,
        fc.integer({ min: 10, max: 90 }),
        fc.boolean(),
        async (seed, turns, reformat) => {
          const original = await home.start(ruleset, seats, { seed, settings });
          const past = await playBots(home, original, 0, turns, seed);
          const document = await exportOf(original);
          const sent = reformat ? sorted(document) : document;
          const copy = await TestCampaign.seat(
            away,
            (await ok(away.organizer.post('/admin/imports', sent))).body,
          );
          for (const path of ['/log', '/decisions', '/waits', '/battles']) {
            const seat = seats[turns % seats.length]!;
            expect(await copy.as(seat).read(path)).toEqual(await original.as(seat).read(path));
          }
          expect(await copy.anyone.read('')).toEqual({ ...(await original.anyone.read('')), id: copy.id });

          await playBots(home, original, turns, turns + 30, seed);
          await playBots(away, copy, turns, turns + 30, seed);
          expect(await essence(away, copy)).toEqual(await essence(home, original));

          for (const campaign of [original, copy]) await rollBack(campaign, past[turns >> 1]!.lastSeq);
          expect(await essence(away, copy)).toEqual(await essence(home, original));
        },
      ),
      RUNS,
    ));

  it('is the same campaign after rollbacks and the same commands, and its dice still verify', () =>
    fc.assert(
      fc.asyncProperty(
        seeds,
        fc.integer({ min: 20, max: 90 }),
        fc.nat(),
        fc.nat(),
        async (seed, turns, ...picks) => {
          const campaign = await home.start(ruleset, seats, { seed, settings });
          const past = [await stored(home, campaign), ...(await playBots(home, campaign, 0, turns, seed))];
          fc.pre(past.at(-1)!.snapshot.status === 'running');
          const before = numberingOffers(await essence(home, campaign));
          const logged = [...past.keys()].filter((turn) => past[turn]!.lastSeq !== past[turn - 1]?.lastSeq);
          for (const turn of picks.map((pick) => logged[pick % logged.length]!).sort((a, b) => b - a)) {
            await rollBack(campaign, past[turn]!.lastSeq);
            expect((await stored(home, campaign)).snapshot).toEqual(past[turn]!.snapshot);
            await playBots(home, campaign, turn, turns, seed);
            expect(numberingOffers(await essence(home, campaign))).toEqual(before);
          }
          expect(verify(await exportOf(campaign), []).faults).toEqual([]);
        },
      ),
      RUNS,
    ));
});
