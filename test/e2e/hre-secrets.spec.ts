import { ok, ORGANIZER_TOKEN, type TestCampaign, useClub } from '../support/club';
import { wholeStream } from '../support/events';
import { addMember, holderOf, nameCommanders } from '../support/members';
import { ScriptedDice } from '../support/table';

const club = useClub();
const SEATS = ['austria', 'spain', 'palatine'];

const PAGES = [
  '',
  'hands/palatine',
  'cards',
  'standings',
  'electors',
  'empire',
  'powers/palatine',
  'battles',
  'battles/1',
  'chronicle',
  'display',
  'gazette',
  'gazette/copy',
];
const JSON_PATHS = [
  ...PAGES.filter((path) => path !== 'chronicle'),
  ...[
    'hands',
    'decks',
    'log',
    'waits',
    'diets',
    'elections',
    'powers',
    'scores',
    'treaties',
    'hands/bavaria',
  ],
];

/**
 * The Palatine signs a secret article, is given an intrigue by a treaty, seals its cards for a battle, and seals a
 * vote. In one campaign only, offers are left open, withdrawn and declined.
 */
async function play(intrigueRoll: number, fieldsIntrigue: boolean, votes: string[], article: object) {
  const dice = new ScriptedDice();
  club.useDice(dice);
  const settings = { setup: 'historical', treaties: true };
  const campaign = await club.start('hre', [...SEATS, 'bavaria'], { seed: 'secrets', settings });
  await ok(campaign.admin.post('/transfers', { card: 'trier', to: 'bavaria', reason: 'A vote to promise' }));
  const offer = async (from: string, to: string, terms: object) =>
    `/treaties/${(await ok(campaign.as(from).post('/treaties', { to, ...terms }))).body.id}`;
  await ok(campaign.as('bavaria').post(`${await offer('palatine', 'bavaria', article)}/acceptance`));
  dice.script(intrigueRoll);
  const drawn = await ok(
    campaign.admin.post('/draws', { seat: 'bavaria', deck: 'intrigue', reason: 'A prize' }),
  );
  const intrigue = (await campaign.as('bavaria').read('/hands/bavaria')).cards.at(-1).id;
  const gift = await offer('palatine', 'bavaria', { take: { intrigue: fieldsIntrigue ? intrigue : 'any' } });
  await ok(campaign.as('bavaria').post(`${gift}/acceptance`));
  if (fieldsIntrigue) {
    const peace = () => offer('bavaria', 'palatine', { truce: 1, note: 'Peace?' });
    for (const seat of ['bavaria', 'palatine']) await ok(campaign.as(seat).delete(await peace()));
    await peace();
  }
  dice.script(1);
  await ok(campaign.admin.post('/battles', { seats: ['austria', 'palatine'] }));
  await campaign.applyDefaults((wait) => wait.kind === 'field');
  await campaign.answer('palatine', 'field', [
    'anhalt',
    'lower-bohemia',
    fieldsIntrigue ? intrigue : 'mansfeld',
  ]);
  await ok(campaign.admin.post('/diets', { motion: 'edict-of-reversal' }));
  for (const vote of votes) await campaign.answer('palatine', 'diet-vote', [vote]);
  const standIn = await addMember(club, 'Stand-in');
  await nameCommanders(campaign, 'palatine', [standIn.id]);
  campaign.tokens['its stand-in'] = standIn.token;
  return { campaign, intrigue, drawn: drawn.body };
}

async function everythingSeen(campaign: TestCampaign, token: string | undefined) {
  const base = `/campaigns/${campaign.id}`;
  const paths = [
    ...PAGES.map((path) => `${base}/${path}`),
    `${base}/cards?deck=intrigue`,
    ...['standings', 'map'].map((part) => `${base}/embed/${part}`),
    ...JSON_PATHS.map((path) => `/api/v1${base}/${path}`),
  ];
  if (token === ORGANIZER_TOKEN)
    paths.push(
      `/admin${base}`,
      `/admin${base}/digest`,
      `/admin${base}/rollback/preview?toSeq=2`,
      `/api/v1${base}/decisions`,
      `/api/v1${base}/odds?seat=palatine`,
    );
  else if (token === campaign.tokens['its stand-in'])
    paths.push('/api/v1/waits', `${base}/battles/1?seat=palatine`, `${base}/standings?seat=palatine`);
  else if (token) paths.push(`/api/v1${base}/decisions`, `/api/v1${base}/odds`, `/api/v1${base}/news`);
  const seen: Record<string, string> = {};
  const stream = `/api/v1${base}/events`;
  for (const path of [...paths, stream]) {
    const text = await (path === stream ? wholeStream(club, campaign, token) : club.page(path, token));
    seen[path.replace(campaign.id, 'C')] = text
      .replaceAll(campaign.id, 'C')
      .replace(/(?<=name="_revision" value=")[\w-]+/g, (revision) =>
        Buffer.from(revision, 'base64url')
          .toString()
          .replace(/"[0-9a-f]{12}"/g, 'M'),
      )
      // The two campaigns' members are namesakes, and so are numbered.
      .replace(/(?<=Player of \w+|Stand-in) \([12]\)/g, '')
      .replace(/(?<=\/members\/|<option value=")[0-9a-f]{12}/g, 'M')
      .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z?|\d+ \w{3} \d{4}, \d\d:\d\d|just now|\d+ minutes? ago/g, 'TIME');
  }
  return seen;
}

describe("two campaigns that differ only in the Palatine's secrets", () => {
  let one: Awaited<ReturnType<typeof play>>;
  let other: typeof one;
  beforeAll(async () => {
    one = await play(6, true, ['for'], { give: { vote: 'for' } });
    other = await play(8, false, ['abstain', 'against'], { take: { vote: 'against' }, note: 'Quietly' });
  });

  it('do differ, to the Palatine', async () => {
    expect([one.intrigue, other.intrigue]).toEqual(['spy-master', 'diplomat']);
    expect(await club.page(`/campaigns/${one.campaign.id}`, one.campaign.tokens.palatine)).toContain(
      'Spy Master',
    );
  });

  it.each(['austria', 'spain', 'its stand-in', 'the organizer', 'a passer-by'])(
    'look the same to %s',
    async (who) => {
      const seenIn = ({ campaign }: typeof one) =>
        everythingSeen(campaign, who === 'the organizer' ? ORGANIZER_TOKEN : campaign.tokens[who]);
      expect(await seenIn(one)).toEqual(await seenIn(other));
    },
  );

  it('have the same display and stream even to the Palatine', async () => {
    const shownTo = async ({ campaign }: typeof one) => {
      const seen = await everythingSeen(campaign, campaign.tokens.palatine);
      return ['/campaigns/C/display', '/api/v1/campaigns/C/display', '/api/v1/campaigns/C/events'].map(
        (path) => seen[path],
      );
    };
    const shown = await shownTo(one);
    expect(shown).toEqual(Array(3).fill(expect.stringContaining('Palatine')));
    expect(shown).toEqual(await shownTo(other));
  });

  it('give one calendar, whoever is coming and whatever a members-only campaign holds', async () => {
    const { id } = (await ok(club.organizer.post('/admin/nights', { startsAt: '2099-01-08T19:00' }))).body;
    const calendars = () =>
      Promise.all(
        [ORGANIZER_TOKEN, one.campaign.tokens['its stand-in']].map((token) =>
          club.page('/api/v1/nights.ics', token),
        ),
      );
    const [before] = await calendars();
    expect(before).toContain('DTSTART:20990108T190000Z');

    const hidden = await club.start('hre', SEATS, { settings: { visibility: 'members' } });
    await ok(hidden.admin.put('/deadlines', { days: 2 }));
    await ok(hidden.admin.post('/battles', { seats: ['austria', 'palatine'] }));
    await ok(
      club.organizer.put(`/nights/${id}/attendance`, {
        coming: true,
        member: await holderOf(hidden, 'palatine'),
      }),
    );
    expect(await calendars()).toEqual([before, before]);
  });

  it("answer the organizer's draw, and a guess made for the Palatine, in the same words", async () => {
    const guess = async ({ campaign }: typeof one) => {
      const { organizer } = campaign;
      const { id } = (await organizer.items('/decisions')).find(
        (each) => each.seat === 'palatine' && each.kind === 'field',
      );
      const choices = ['anhalt', 'lower-bohemia', 'diplomat'];
      return (await organizer.put(`/decisions/${id}/answer?seat=palatine`, { choices }).expect(422)).body
        .detail;
    };
    expect([one.drawn, await guess(one)]).toEqual([other.drawn, await guess(other)]);
  });
});
