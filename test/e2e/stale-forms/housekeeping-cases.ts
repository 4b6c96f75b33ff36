import { type Club, ok } from '../../support/club';
import type { StaleForm } from './cases';

const form = {
  start: (club: Club) => club.start('hre', ['bavaria', 'sweden']),
  sender: 'organizer',
  desk: '',
  button: 'Save the name and notice',
  entries: { notice: 'Bring dice.' },
};

export const HOUSEKEEPING_FORMS: StaleForm[] = [
  {
    name: 'the next season, which another organizer has started',
    async start(club) {
      const campaign = await club.start('hre', ['austria', 'sweden']);
      await ok(campaign.admin.post('/end'));
      return campaign;
    },
    sender: 'organizer',
    page: '',
    button: 'Start the next season',
    meanwhile: (campaign) => ok(campaign.admin.post('/next-season')),
    refuses: /has begun already/,
  },
  {
    name: 'the notice, written on two devices',
    ...form,
    meanwhile: (campaign) => ok(campaign.admin.patch('', { notice: 'Bring rulers.' })),
    asks: /notice has changed/,
  },
  {
    name: 'the notice, after the campaign was renamed',
    ...form,
    meanwhile: (campaign) => ok(campaign.admin.patch('', { name: 'Spring' })),
    async both(campaign) {
      expect(await campaign.anyone.read('')).toMatchObject({ name: 'Spring', notice: 'Bring dice.' });
    },
  },
];
