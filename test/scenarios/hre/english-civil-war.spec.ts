import { warMaterial } from '../../../src/rulesets/hre/material';
import { type Territory, warHas } from '../../../src/rulesets/hre/rules/cards';

const material = warMaterial('english-civil-war');
const { powers, territories, mercenaries } = material;

const worthOf = (lands: Territory[]) => lands.reduce((sum, land) => sum + land.victoryPoints, 0);

describe('the English Civil War', () => {
  it('has six powers, enough placed territories for them, and no electors', () => {
    expect(powers.map(({ id }) => id).slice(0, 2)).toEqual(['royalists', 'parliament']);
    expect(powers).toHaveLength(6);
    expect(territories.length).toBeGreaterThanOrEqual(75);
    expect(territories.filter(({ position }) => !position)).toEqual([]);
    expect(warHas({ material })).toMatchObject({
      electors: false,
      history: false,
      leaders: true,
      cities: true,
    });
  });

  it('gives each power as many home lands, friends, enemies and leaders as any other', () => {
    const lots = powers.map(({ id, faith }) => ({
      homes: territories
        .filter((land) => land.originalOwner === id)
        .map(({ value }) => value)
        .sort(),
      friends: worthOf(territories.filter(({ pro }) => pro.includes(id))),
      enemies: territories.filter(({ anti }) => anti.includes(id)).length,
      ofFaith: territories.filter(({ religions }) => religions.includes(faith)).length,
      leaders: mercenaries.filter(({ leansTo }) => leansTo === id).length,
    }));
    expect(lots).toEqual(Array(6).fill(lots[0]));
    expect(lots[0]!.homes).toHaveLength(2);
  });

  it('prints no word of the Thirty Years War on a card', () => {
    const { events, intrigues } = material;
    const printed = [...territories, ...events, ...intrigues, ...mercenaries].map((card) =>
      Object.values(card),
    );
    expect(JSON.stringify(printed)).not.toMatch(
      /emp(ire|eror)|imperial|elector|\bdiet\b|lutheran|wallenstein/i,
    );
  });
});
