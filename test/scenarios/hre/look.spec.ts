import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  lab65,
  rgb,
  wcagContrast,
} from 'culori';
import { shadesOf, tintOf } from '../../../src/rulesets/hre/look/colours';
import { EMBLEMS } from '../../../src/rulesets/hre/look/emblems';
import { lookOf } from '../../../src/rulesets/hre/look/look';
import { historiesOf, PRINTED_CARDS, warMaterial, WARS } from '../../../src/rulesets/hre/material';
import { RELEASED_WAR } from '../../../src/rulesets/hre/rules/thirty-years-war/war';
import type { War, WarPower } from '../../../src/rulesets/hre/rules/war';

const SIGHTS = [
  filterDeficiencyProt(0),
  filterDeficiencyProt(1),
  filterDeficiencyDeuter(1),
  filterDeficiencyTrit(1),
];

function closest<T>(items: T[], difference: (a: T, b: T) => number) {
  return Math.min(...items.flatMap((a, index) => items.slice(0, index).map((b) => difference(a, b))));
}

function warOf(powers: Partial<WarPower>[]): War {
  return {
    ...RELEASED_WAR,
    powers: powers.map((power, row) => ({ id: `p${row}`, name: 'P', faith: 'RC', ...power })),
  };
}

describe('the look of a war', () => {
  it.each<[string, War]>([
    ...WARS.map((id): [string, War] => [id, warMaterial(id)]),
    ['ten powers that name no colour', warOf(Array<object>(10).fill({}))],
  ])('tells apart the powers of %s, also for the colour-blind and in grey', (_, war) => {
    const { powers } = lookOf(war);
    const colours = powers.map(({ light }) => rgb(light.colour)!);
    for (const seen of SIGHTS)
      expect(
        closest(
          colours.map((each) => seen(each)),
          differenceCiede2000(),
        ),
      ).toBeGreaterThan(11);
    expect(closest(colours, (a, b) => Math.abs(lab65(a).l - lab65(b).l))).toBeGreaterThan(7);
    expect(new Set(powers.map(({ path }) => path)).size).toBe(war.powers.length);
  });

  it('keeps text readable on and in any colour', () => {
    const levels = ['00', '44', '77', 'bb', 'ff'];
    for (const given of levels.flatMap((r) => levels.flatMap((g) => levels.map((b) => `#${r}${g}${b}`)))) {
      const [light, dark] = [shadesOf(given, 'light'), shadesOf(given, 'dark')];
      const pairs = [
        [light.onColour, given],
        [dark.onColour, dark.colour],
        [light.hue, '#f4ecd8'],
        [dark.hue, '#262018'],
        ['#231a10', tintOf(given)],
      ] as const;
      expect(pairs.filter(([text, ground]) => wcagContrast(text, ground) < 4.5)).toEqual([]);
    }
  });

  it('gives a power that names no colour or emblem ones unlike those that others name', () => {
    const [first, second] = lookOf(warOf([{}, { colour: '#b02818', emblem: 'shield' }])).powers;
    expect([second!.light.colour, second!.path]).toEqual(['#b02818', EMBLEMS.shield]);
    expect(differenceCiede2000()(first!.light.colour, '#b02818')).toBeGreaterThan(11);
    expect(first!.path).not.toBe(EMBLEMS.shield);
  });

  it('shows the six powers of a campaign from an earlier release as a new campaign does', () => {
    expect(lookOf(RELEASED_WAR).powers).toEqual(lookOf(PRINTED_CARDS).powers.slice(0, 6));
    const histories = historiesOf({ ...PRINTED_CARDS, ...RELEASED_WAR }).map(({ history }) => history);
    expect(histories).toEqual(PRINTED_CARDS.powers.slice(0, 6).map(({ history }) => history));
  });

  it("lets no faith's id break out of the page's style sheet", () => {
    const faiths = [{ id: '</style>{}', name: 'Odd', camp: null }];
    expect(lookOf({ ...RELEASED_WAR, faiths }).css).toContain('.hue-\\3c \\2f style\\3e \\7b \\7d {');
  });
});
