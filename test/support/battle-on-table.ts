import { type Club, ok } from './club';

const OPENINGS = {
  async hre(club: Club, settings: object) {
    const campaign = await club.start('hre', ['sweden', 'bavaria', 'france'], { seed: 'table', settings });
    await campaign.applyDefaults();
    await ok(campaign.admin.post('/battles', { seats: ['sweden', 'bavaria'] }));
    return { campaign, fighter: 'sweden' };
  },

  async palatinate(club: Club, settings: object) {
    const seats = ['spanish', 'imperial', 'protestant'];
    const campaign = await club.start('palatinate', seats, { seed: 'table', settings });
    await ok(campaign.as('spanish').put('/orders/spinola', { steps: [{ to: 'veldenz', units: [] }] }));
    for (const seat of seats) await campaign.answer(seat, 'ready');
    return { campaign, fighter: 'spanish' };
  },
};

/** A new campaign whose battle 1 is in its `battle` phase, and a seat that fights in it. */
export async function battleOnTable(club: Club, ruleset: keyof typeof OPENINGS, settings: object = {}) {
  const { campaign, fighter } = await OPENINGS[ruleset](club, settings);
  const battle = () => campaign.anyone.read('/battles/1');
  while ((await battle()).phase === 'pre-battle') {
    const [wait] = await campaign.organizer.items('/waits');
    await ok(campaign.admin.post(`/waits/${wait.id}/default`));
  }
  return { campaign, fighter, battle, page: `/campaigns/${campaign.id}/battles/1` };
}
