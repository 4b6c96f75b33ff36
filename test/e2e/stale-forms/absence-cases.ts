import { ok } from '../../support/club';
import { holderOf } from '../../support/members';
import { HRE } from '../../support/stages';
import type { StaleForm } from './cases';

export const ABSENCE_FORMS: StaleForm[] = [
  {
    name: 'standing orders, given on two phones',
    start: (club) => club.start('hre', HRE.seats),
    sender: 'bavaria',
    page: '/seat',
    button: 'Save the orders',
    entries: { 'orders.0.choices': 'decides' },
    meanwhile: (campaign) =>
      ok(campaign.as('bavaria').put('/standing-orders', { orders: [{ id: 'hire', choices: ['yes'] }] })),
    asks: /Bavaria has changed the standing orders/,
  },
  {
    name: 'going away, after the organizer named a stand-in',
    start: (club) => club.start('hre', HRE.seats),
    sender: 'bavaria',
    page: '/seat',
    button: 'Leave it to my steward',
    meanwhile: async (campaign) =>
      ok(
        campaign.organizer.put('/seats/bavaria/steward', {
          on: true,
          standIn: await holderOf(campaign, 'spain'),
        }),
      ),
    asks: /has changed who plays this seat/,
  },
];
