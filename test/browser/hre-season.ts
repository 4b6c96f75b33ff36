import { type Club, ok } from '../support/club';

const POWERS = ['austria', 'spain', 'bavaria', 'france', 'sweden', 'palatine'];

/** Four battles and two assemblies into a full season, with a fifth battle waiting for its draw. */
export async function midSeason(club: Club) {
  const settings = {
    preset: 'full-season',
    setup: 'historical',
    dynasticBonus: true,
    baseArmy: 'Four regiments of foot',
  };
  const campaign = await club.start('hre', POWERS, { seed: 'mid-season', settings });
  const { admin } = campaign;
  const report = async (seats: string[]) => {
    const { id } = (await ok(admin.post('/battles', { seats }))).body;
    await campaign.applyDefaults();
    await ok(
      campaign.organizer.put(`/battles/${id}/result`, {
        system: 'declared',
        winner: 'attacker',
        margin: 'tactical',
      }),
    );
    return id;
  };
  for (const pair of ['palatine austria', 'spain france', 'bavaria sweden', 'sweden austria']) {
    await ok(admin.post(`/battles/${await report(pair.split(' '))}/draw`));
    await campaign.applyDefaults();
  }
  await ok(admin.post('/diets', { motion: 'edict-of-reversal' }));
  await ok(admin.post('/elections'));
  await campaign.applyDefaults();
  await ok(admin.post('/draws', { seat: 'palatine', deck: 'intrigue', reason: 'Best-painted army' }));
  await ok(campaign.as('sweden').put('/alliance', { alliance: 'protestant-union' }));
  await report(['spain', 'bavaria']);
  return campaign;
}
