import { battleOnTable } from '../../support/battle-on-table';
import { type Club, ok } from '../../support/club';
import { holderOf, nameCommanders } from '../../support/members';
import { DECLARED } from '../../support/stages';
import type { StaleForm } from './cases';

const start = async (club: Club) => (await battleOnTable(club, 'hre')).campaign;
const commanders = { start, sender: 'bavaria', page: '/battles/1/commanders', button: 'Name the commanders' };

async function againstMachine(club: Club) {
  const seats = [
    { id: 'bavaria', name: 'Max' },
    { id: 'sweden', steward: true },
  ];
  const campaign = await club.start('hre', [], { seats, seed: 'stale' });
  await ok(campaign.admin.post('/battles', { seats: ['bavaria', 'sweden'] }));
  await campaign.applyDefaults();
  return campaign;
}

/** Who holds a seat, the desk and a side of a battle. */
export const PEOPLE_FORMS: StaleForm[] = [
  {
    name: "a seat's members, after it was handed over",
    start,
    sender: 'organizer',
    desk: '/seats',
    button: 'Save the members of Bavaria',
    meanwhile: (campaign) => ok(campaign.admin.post('/seats/bavaria/hand-over', { name: 'Anna' })),
    asks: /has given Bavaria to Anna/,
  },
  {
    name: "a battle against a machine by dice, after the organizer's report",
    start: againstMachine,
    sender: 'bavaria',
    page: '',
    button: 'Fight it by dice',
    meanwhile: (campaign) => ok(campaign.organizer.put('/battles/1/result', DECLARED)),
    refuses: /result/,
  },
  {
    name: 'the organizers, set on two devices',
    start,
    sender: 'organizer',
    desk: '/organizers',
    button: 'Save the organizers',
    meanwhile: async (campaign) =>
      ok(campaign.admin.put('/organizers', { members: [await holderOf(campaign, 'spain')] })),
    asks: /The organizers have changed/,
  },
  {
    name: "one side's commanders, named on two phones",
    ...commanders,
    meanwhile: async (campaign) => nameCommanders(campaign, 'bavaria', [await holderOf(campaign, 'spain')]),
    asks: /commanders have changed/,
  },
  {
    name: "each side's commanders",
    ...commanders,
    meanwhile: async (campaign) => nameCommanders(campaign, 'sweden', [await holderOf(campaign, 'spain')]),
    async both(campaign) {
      const { attacker, defender } = await campaign.anyone.read('/battles/1/commanders');
      const names = [...attacker, ...defender].map(({ name }) => name);
      expect(names.sort()).toEqual(['Player of bavaria', 'Player of spain']);
    },
  },
];
