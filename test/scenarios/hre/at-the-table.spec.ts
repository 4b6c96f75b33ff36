import { groundPlan } from '../../../src/rulesets/hre/pages/battle-sheet';
import { viewTable } from '../../../src/rulesets/hre/public/table';
import { battleOf } from '../../../src/rulesets/hre/rules/battle/battle';
import { cancelBattle } from '../../../src/rulesets/hre/rules/battle/closing';
import { spendTroopPoints } from '../../../src/rulesets/hre/rules/battle/spending';
import { stakesOf } from '../../../src/rulesets/hre/rules/battle/stakes';
import type { Units } from '../../../src/rulesets/hre/rules/battle/units';
import type { GivenSettings, UnitType } from '../../../src/rulesets/hre/rules/settings';
import type { Power } from '../../../src/rulesets/hre/rules/war';
import { refusalOf } from '../../support/table';
import { AUSTRIA, BAVARIA, type Campaign, campaignWith, duel } from './campaign';

type Counts = Partial<Record<UnitType, number>>;

const units = (counts: Counts) => Object.entries(counts).map(([type, count]) => ({ type, count })) as Units[];
const tableOf = (campaign: Campaign) => viewTable(campaign, campaign.battle());
const spend = (campaign: Campaign, seat: Power, counts: Counts) =>
  campaign.as(seat, spendTroopPoints({ battle: '1', units: units(counts) }));

/** Austria attacks with 7 troop points. Bavaria defends with these lands, by default worth 6. */
function onTable(bavaria = BAVARIA, settings: GivenSettings = {}) {
  const campaign = campaignWith({ austria: AUSTRIA, bavaria }, settings);
  campaign.muster('austria', 'bavaria');
  return campaign;
}

/** Austria besieges the first of Bavaria's lands, and the ground rolls these dice. */
function siegeOf(target: string, ...rolls: number[]) {
  const campaign = campaignWith({ austria: AUSTRIA, bavaria: `${target} bamberg alsace` }, { sieges: true });
  campaign.open('austria', 'bavaria');
  campaign.answer('austria', 'target', target);
  campaign.dice.script(...rolls);
  campaign.answer('austria', 'siege', 'yes');
  return campaign;
}

describe('12.1 base armies', () => {
  it.each([
    ['small', 16, { regularInfantry: 4, reiters: 2, lightCavalry: 1, lightArtillery: 2 }],
    [
      'standard',
      28,
      {
        regularInfantry: 6,
        eliteInfantry: 1,
        reiters: 3,
        eliteCavalry: 1,
        lightArtillery: 1,
        heavyArtillery: 1,
      },
    ],
    [
      'large',
      40,
      {
        regularInfantry: 8,
        eliteInfantry: 2,
        reiters: 4,
        eliteCavalry: 1,
        lightCavalry: 1,
        lightArtillery: 2,
        heavyArtillery: 1,
      },
    ],
  ] as const)('a %s one is worth %i points', (armySize, points, counts) => {
    const campaign = onTable(BAVARIA, { armySize });
    const { baseArmy } = tableOf(campaign);
    expect(baseArmy).toEqual(units(counts));
    const { prices } = campaign.state.settings;
    expect(baseArmy.reduce((sum, { type, count }) => sum + count * prices[type], 0)).toBe(points);
  });

  it("is the standard one at first, and gives way to the club's own", () => {
    expect(tableOf(onTable()).baseArmy[0]).toEqual({ type: 'regularInfantry', count: 6 });
    expect(tableOf(onTable(BAVARIA, { baseArmy: 'Two tercios' }))).toMatchObject({
      baseArmy: [],
      ownBaseArmy: 'Two tercios',
    });
  });
});

describe('12.2 spending troop points', () => {
  it('counts the prices, shows the choice to all, and keeps it once the battle is over', () => {
    const campaign = onTable();
    const spent = { units: units({ reiters: 1, gendarmes: 1 }), points: 7, allowed: 7, faults: [] };
    expect(spend(campaign, 'austria', { gendarmes: 1, reiters: 1, lightCavalry: 0 })).toEqual(spent);
    campaign.decide('austria', 'alsace');
    campaign.defaults();
    expect(campaign.battle().phase).toBe('finished');
    expect(tableOf(campaign)).toMatchObject({ attacker: spent, defender: { units: [], allowed: 6 } });
  });

  it("replaces a side's earlier choice, and leaves the enemy's alone", () => {
    const campaign = onTable();
    spend(campaign, 'austria', { gendarmes: 1 });
    spend(campaign, 'bavaria', { heavyArtillery: 2 });
    spend(campaign, 'austria', {});
    expect(tableOf(campaign)).toMatchObject({ attacker: { points: 0 }, defender: { points: 6, faults: [] } });
  });

  it("keeps a choice that costs too much at the club's prices, and says by how much", () => {
    const campaign = onTable(BAVARIA, { prices: { reiters: 4 } });
    spend(campaign, 'bavaria', { reiters: 2 });
    expect(tableOf(campaign).defender.faults).toEqual([
      'These troops cost 8 points, and there are only 6 to spend: 2 too many.',
    ]);
  });

  // The Swiss give a defender 5 points, and the two other lands 1 each.
  it.each<[Counts, number, RegExp[]]>([
    [{ eliteInfantry: 1, reiters: 1 }, 5, []],
    [{ eliteInfantry: 2, lightArtillery: 1 }, 7, []],
    [
      { eliteInfantry: 1, eliteCavalry: 1 },
      6,
      [/^Swiss Confederation supplies only elite infantry.* 2 points.* 3\.$/],
    ],
    [{ gendarmes: 2 }, 10, [/3 too many/, /only elite infantry/]],
    [{ eliteInfantry: 3 }, 9, [/2 too many/]],
  ])("the Swiss's points buy only elite infantry: %j", (counts, points, faults) => {
    expect(spend(onTable('swiss-confederation bamberg alsace'), 'bavaria', counts)).toMatchObject({
      points,
      allowed: 7,
      faults: faults.map((fault) => expect.stringMatching(fault)),
    });
  });

  // Transylvania gives 1 point, and the two other lands 1 each.
  it.each<[Counts, number, RegExp[]]>([
    [{ lightCavalry: 1, reiters: 1 }, 3, []],
    [{ lightCavalry: 2 }, 3, []],
    [{ heavyArtillery: 1 }, 3, [/^Transylvania supplies only light cavalry/]],
    [{ lightCavalry: 3 }, 5, [/2 too many/]],
  ])("Transylvania's point is one unit of light cavalry: %j", (counts, points, faults) => {
    expect(spend(onTable('transylvania bamberg alsace'), 'bavaria', counts)).toMatchObject({
      points,
      allowed: 3,
      faults: faults.map((fault) => expect.stringMatching(fault)),
    });
  });

  it('gives no cheap horse for a negated Transylvania', () => {
    const campaign = duel('saboteurs', 'transylvania');
    campaign.muster('austria', 'bavaria', {
      austria: 'saboteurs tyrol milan',
      bavaria: 'transylvania bamberg magdeburg',
    });
    campaign.answer('austria', 'negate', 'transylvania');
    expect(spend(campaign, 'bavaria', { lightCavalry: 1 })).toMatchObject({ points: 2, allowed: 3 });
  });

  it('is for the two sides, while the battle is on the table, and takes each type once', () => {
    const campaign = campaignWith({
      austria: `${AUSTRIA} alsace`,
      bavaria: BAVARIA,
      spain: 'spain berg mainz',
    });
    const codeFor = (seat: Power) => refusalOf(() => spend(campaign, seat, { reiters: 1 })).code;
    campaign.open('austria', 'bavaria');
    campaign.defaults('target');
    expect(codeFor('austria')).toBe('battle-not-ready');
    expect(refusalOf(() => tableOf(campaign)).code).toBe('battle-not-ready');
    campaign.defaults('field');
    expect(codeFor('spain')).toBe('not-your-battle');
    const twice = [...units({ reiters: 1 }), ...units({ reiters: 2 })];
    expect(
      refusalOf(() => campaign.as('austria', spendTroopPoints({ battle: '1', units: twice }))).code,
    ).toBe('repeated-entry');
    campaign.decide('austria', 'anhalt');
    expect(codeFor('austria')).toBe('result-confirmed');
  });
});

describe('the ground', () => {
  it('12.3 rolls six sections for a field battle, on a stream of their own', () => {
    const campaign = duel();
    campaign.open('austria', 'bavaria');
    campaign.dice.script(1, 2, 3, 4, 5, 6);
    campaign.defaults('target');
    expect(tableOf(campaign)).toMatchObject({
      sections: [
        ['open', 'open', 'meadow'],
        ['field', 'hill', 'wood'],
      ],
      rolled: true,
      bastions: [],
    });
    expect(campaign.log.find(({ type }) => type === 'terrain')!.rolls).toMatchObject([
      { stream: 'battle-1/terrain', number: 1, sides: 6 },
    ]);
  });

  it('is none for a battle that was cancelled while its intrigues were resolved', () => {
    const campaign = duel('saboteurs');
    campaign.muster('austria', 'bavaria', { austria: 'saboteurs tyrol milan' });
    campaign.organizer(cancelBattle({ battle: '1' }));
    expect(refusalOf(() => tableOf(campaign)).code).toBe('battle-not-ready');
  });

  it('12.4 rolls only the four outer sections of a siege', () => {
    const campaign = siegeOf('artois', 6, 5, 4, 3, 1);
    expect(tableOf(campaign).sections).toEqual([
      ['wood', 'town', 'hill'],
      ['field', 'trenches', 'meadow'],
    ]);
    expect(campaign.dice.left).toEqual([1]);
  });

  it.each([
    ['magdeburg', ['Magdeburg']],
    ['artois', ['Dunkirk', 'Bruges', 'Brussels']],
    ['hanseatic-league', ['Bremen', 'Hamburg', 'Lübeck', 'Stralsund']],
  ])('12.4 gives the wall of %s a bastion for each city', (target, cities) => {
    const table = tableOf(siegeOf(target));
    expect(table.bastions).toEqual(cities);
    expect(new Set(groundPlan(table).bastions.map(({ x, y }) => `${x} ${y}`)).size).toBe(cities.length);
  });
});

describe('what the sheet says is at stake', () => {
  const stakes = (campaign: Campaign, seat: Power) => stakesOf(campaign, battleOf(campaign, '1'), seat);

  it('5.4 is what the enemy fielded and the winner may hold, or the new territory', () => {
    const campaign = duel('', 'alsace');
    campaign.player('bavaria').territories.push('halberstadt');
    campaign.muster('austria', 'bavaria', { bavaria: 'bamberg artois halberstadt' });
    expect(stakes(campaign, 'austria').win).toEqual([
      'It takes Bamberg (1 VP), Artois (3 VP) or the new territory.',
    ]);
    expect(stakes(campaign, 'bavaria').lose[0]).toMatch(/^It may lose Bamberg or Artois\./);
  });

  it('9.3 is the target of a siege, and nothing else of the defender’s', () => {
    const campaign = siegeOf('artois');
    expect(stakes(campaign, 'austria').win).toEqual(['It takes Artois (3 VP), and then the new territory.']);
    expect(stakes(campaign, 'bavaria').lose[0]).toMatch(/^Artois falls\./);
    expect(stakes(campaign, 'bavaria').win[0]).toMatch(/Savoy \(4 VP\)/);
  });

  it('5.1, 8.3 and 8.4 include a fielded intrigue and leader', () => {
    const campaign = duel('diplomat wallenstein=alsace');
    campaign.muster('austria', 'bavaria', { austria: 'diplomat wallenstein savoy' });
    expect(stakes(campaign, 'austria')).toEqual({
      win: [expect.any(String), 'It keeps its Diplomat, and may use it now.'],
      lose: [
        'It may lose Savoy.',
        'Its Diplomat card is discarded.',
        'On a d6 of 1 or 2, Wallenstein leaves and it suffers a Mutiny.',
      ],
      always: ['Wallenstein demands another fief.'],
    });
  });

  it('9.1 includes a territory that the winner influences', () => {
    const campaign = onTable(BAVARIA, { envoys: true });
    campaign.player('austria').influence.push('alsace');
    expect(stakes(campaign, 'austria').win[0]).toMatch(
      /the new territory, or by its influence Alsace \(1 VP\)\.$/,
    );
  });
});
