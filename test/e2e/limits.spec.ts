import { readFileSync } from 'node:fs';
import { Client, ok, useClub } from '../support/club';

describe('bodies', () => {
  const club = useClub();
  const send = async (text: string) =>
    (await club.organizer.post('/admin/campaigns').type('json').send(text)).body;

  it.each([
    ['over 256 KiB', JSON.stringify({ name: 'x'.repeat(256 * 1024) }), 413, 'too-large'],
    ['nested too deep', `{"a":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, 400, 'too-deep'],
    ['cut short', '{"name": "Win', 400, 'unreadable-request'],
    ['a list', '[]', 400, 'invalid-input'],
    ['with a prototype', '{"settings": {"__proto__": {}}}', 400, 'invalid-input'],
  ])('%s are refused', async (_, text, status, code) => {
    expect(await send(text)).toMatchObject({ status, code });
  });

  it('may be large only for an import by the organizer', async () => {
    const body = { padding: 'x'.repeat(300 * 1024) };
    await club.anyone.post('/admin/imports', body).expect(413);
    expect([400, 422]).toContain((await club.organizer.post('/admin/imports', body)).status);
  });

  it('leave no token in the database', async () => {
    const campaign = await club.start('hre', ['spain', 'sweden']);
    const { invitation } = (
      await ok(campaign.admin.post('/seats/spain/invitations').set('Idempotency-Key', 'a'))
    ).body;
    await club.restart();
    const stored = readFileSync(club.databasePath, 'latin1');
    expect(stored).toContain(campaign.id);
    for (const secret of [invitation, campaign.tokens.spain, club.organizer.token])
      expect(stored).not.toContain(secret);
  });
});

describe('the rate of requests', () => {
  const club = useClub({ RATE_LIMIT_PER_MINUTE: '5' });

  it('is limited, with a time to come back', async () => {
    for (let n = 0; n < 5; n++) await club.anyone.get('/campaigns').expect(200);
    await club.anyone.get('/campaigns').expect(429).expect('Retry-After', '60');
  });
});

describe('guessing tokens', () => {
  const club = useClub({ RATE_LIMIT_PER_MINUTE: '6000' });

  it('stops after twenty tries, and the members at the same address play on', async () => {
    const campaign = await club.start('hre', ['spain', 'sweden']);
    const guess = () => new Client(club, 'a-wrong-guess').get('/campaigns');
    for (let n = 0; n < 20; n++) await guess().expect(401);
    await guess().expect(429);
    await club.organizer.get('/campaigns').expect(429);
    await campaign.as('spain').get('/decisions').expect(200);
  });
});
