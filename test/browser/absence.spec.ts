import { faultsOf, press, useChromium } from '../support/chromium';
import { ok, useClub } from '../support/club';
import { addMember, holderOf, nameCommanders, sideOf } from '../support/members';
import { DECLARED, HRE } from '../support/stages';

const club = useClub();
const browser = useChromium(club);
const SCRIPTED = { javaScriptEnabled: true };

it('a member leaves orders, his stand-in fields for him, and the organizer settles the night', async () => {
  const campaign = await HRE.atSealedChoice(club, { deadlines: { days: 3 } });
  const home = `/campaigns/${campaign.id}`;
  const sam = await addMember(club, 'Sam');
  await nameCommanders(campaign, 'bavaria', [sam.id]);

  const member = await browser.member(campaign, 'bavaria', SCRIPTED);
  await member.goto(`${home}/more`);
  await member.getByRole('link', { name: 'Your seat' }).click();
  await member.getByText('Your stand-in in a battle').click();
  await member.getByLabel('Your stand-in in a battle').selectOption('decides');
  await member.getByText('Take first', { exact: true }).click();
  const [land] = await member.getByLabel('Take first: Choice 1').selectOption('tyrol');
  await press(member, 'Save the orders');
  expect(await member.getByText('Take first: Tyrol').count()).toBe(1);
  expect(await faultsOf(member)).toEqual([]);

  const standIn = await browser.visitor();
  await standIn.goto((await ok(sam.api.post(`/members/${sam.id}/device-links`))).body.url);
  await press(standIn, 'Sign in as');
  await standIn.goto(home);
  await press(standIn, 'Field the most troops');
  expect((await campaign.as('bavaria').items('/decisions'))[0].answered).toBe(true);

  await campaign.applyDefaults();
  const winner = await sideOf(campaign, 'bavaria');
  await ok(campaign.organizer.put('/battles/1/result', { ...DECLARED, winner }));
  await ok(campaign.admin.post('/battles/1/draw', { cards: [land] }));
  await campaign.applyDefaults(({ kind }) => kind === 'take-territory');
  await ok(club.organizer.put(`/tonight/members/${await holderOf(campaign, 'sweden')}?night=today`));
  const desk = await browser.organizer(SCRIPTED);
  await desk.goto('/tonight');
  await desk.getByText('Settle the night').click();
  expect(await desk.locator('#settle li').innerText()).toContain('Bavaria');
  expect(await faultsOf(desk)).toEqual([]);
  await press(desk, 'Make these choices now');
  expect((await campaign.anyone.read('/battles/1')).phase).toBe('finished');
  expect((await campaign.anyone.read('/hands/bavaria')).cards.map(({ id }: any) => id)).toContain(land);
});
