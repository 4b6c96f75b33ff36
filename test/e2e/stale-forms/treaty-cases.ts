import { type Club, ok, type TestCampaign } from '../../support/club';
import type { StaleForm } from './cases';

const SEATS = ['austria', 'bavaria', 'palatine', 'spain'];
const peace = (club: Club) =>
  club.start('hre', SEATS, { settings: { setup: 'historical', treaties: true, alliances: true } });

async function offered(club: Club, terms: object = { truce: 1 }) {
  const campaign = await peace(club);
  await ok(campaign.as('palatine').post('/treaties', { to: 'bavaria', ...terms }));
  return campaign;
}

const offerOf = async (campaign: TestCampaign) => (await campaign.as('palatine').items('/treaties'))[0].id;
const withdraw = async (campaign: TestCampaign) =>
  ok(campaign.as('palatine').delete(`/treaties/${await offerOf(campaign)}`));

async function agree(campaign: TestCampaign, from: string, to: string, terms: object) {
  const { id } = (await ok(campaign.as(from).post('/treaties', { to, ...terms }))).body;
  await ok(campaign.as(to).post(`/treaties/${id}/acceptance`));
}

const ANHALT = { give: { territories: ['anhalt'] } };
const sellAnhalt = (campaign: TestCampaign) => agree(campaign, 'palatine', 'austria', ANHALT);

export const TREATY_FORMS: StaleForm[] = [
  {
    name: 'an offer for a land that has changed hands',
    start: peace,
    sender: 'bavaria',
    page: '/powers/palatine/offer',
    button: 'Send the offer',
    entries: { 'take.territories': ['anhalt'] },
    meanwhile: sellAnhalt,
    refuses: /does not hold Anhalt/,
  },
  {
    name: 'accepting a land that another has accepted first',
    start: (club) => offered(club, ANHALT),
    sender: 'bavaria',
    page: '',
    button: 'Accept the offer',
    meanwhile: sellAnhalt,
    refuses: /has lapsed.*does not hold Anhalt/,
  },
  {
    name: 'declining an offer that was withdrawn',
    start: offered,
    sender: 'bavaria',
    page: '',
    button: 'Decline the offer',
    meanwhile: withdraw,
    refuses: /was withdrawn/,
  },
  {
    name: 'withdrawing an offer that was accepted',
    start: offered,
    sender: 'palatine',
    page: '/standings',
    button: 'Withdraw the offer',
    meanwhile: async (campaign) =>
      ok(campaign.as('bavaria').post(`/treaties/${await offerOf(campaign)}/acceptance`)),
    refuses: /accepted/,
  },
  {
    name: 'a challenge, after a truce was sworn',
    start: peace,
    sender: 'bavaria',
    page: '',
    button: 'Challenge Spain',
    meanwhile: (campaign) => agree(campaign, 'bavaria', 'spain', { truce: 1 }),
    refuses: /A challenge is perfidy/,
  },
  {
    name: 'a contingent for an ally who has left',
    async start(club) {
      const campaign = await peace(club);
      for (const seat of ['spain', 'bavaria'])
        await ok(campaign.as(seat).put('/alliance', { alliance: 'catholic-league' }));
      const [{ id, options }] = await campaign.as('spain').items('/decisions');
      await ok(campaign.as('spain').put(`/decisions/${id}/answer`, { choices: [options[0].id] }));
      return campaign;
    },
    sender: 'bavaria',
    page: '/standings',
    button: 'Send it to Spain',
    meanwhile: (campaign) => ok(campaign.as('spain').delete('/alliance')),
    refuses: /Spain is not your ally/,
  },
  {
    name: 'a proclamation beside another',
    start: peace,
    sender: 'bavaria',
    page: '/standings',
    button: 'Proclaim',
    entries: { text: 'We stand firm.' },
    meanwhile: (campaign) => ok(campaign.as('bavaria').post('/proclamations', { text: 'We waver.' })),
    async both(campaign) {
      const said = (await campaign.anyone.items('/log')).filter(({ type }) => type === 'proclamation');
      expect(said.map(({ data }) => data.text)).toEqual(['We waver.', 'We stand firm.']);
    },
  },
];
