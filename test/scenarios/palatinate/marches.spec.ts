import { judge } from './adjudicate';

const WEST = 'veldenz simmern lauterecken kreuznach stromberg lautern alzey oppenheim neustadt';

describe('3.1 and 3.2: marching', () => {
  judge([
    {
      name: 'a leader with no order stays',
      before: { at: { alzey: 'gray p1' } },
      after: { alzey: 'gray p1' },
    },
    {
      name: 'he takes, drops and picks up units over two areas',
      before: { at: { alzey: 'gray p1 p2 p3', lautern: 'p4 p5' } },
      orders: { gray: 'lautern p1 p2 > neustadt p1 p4' },
      after: { alzey: 'p3', lautern: 'p2 p5', neustadt: 'gray p1 p4' },
    },
    {
      name: 'he may return to where he started',
      before: { at: { alzey: 'gray', lautern: 'p1' } },
      orders: { gray: 'lautern > alzey p1' },
      after: { alzey: 'gray p1' },
    },
    {
      name: 'two leaders part their units',
      before: { at: { alzey: 'gray de-vere p1 p2' } },
      orders: { gray: 'lautern p1', 'de-vere': 'oppenheim p2' },
      after: { lautern: 'gray p1', oppenheim: 'de-vere p2' },
    },
  ]);
});

describe('3.4 and 4.1: meeting the enemy', () => {
  judge([
    {
      name: 'entering an enemy area makes a battle, even against a bare garrison',
      before: { catholic: 'veldenz', at: { 'spanish-netherlands': 'spinola c1' } },
      orders: { spinola: 'veldenz c1 > lauterecken c1' },
      after: { lauterecken: 'spinola c1' },
      battles: ['lauterecken'],
    },
    {
      name: 'a leader who ends the first step with an enemy leader stops, and picks nothing up',
      before: { catholic: 'kreuznach', at: { kreuznach: 'spinola', lautern: 'gray p1', alzey: 'p2' } },
      orders: { spinola: 'alzey', gray: 'alzey p1 > frankenthal p1 p2' },
      after: { alzey: 'spinola gray p1 p2' },
      battles: ['alzey'],
    },
    {
      name: 'an enemy who comes only on the second step stops nobody',
      before: { catholic: 'kreuznach stromberg', at: { stromberg: 'spinola', lautern: 'gray' } },
      orders: { spinola: 'kreuznach > alzey', gray: 'alzey > frankenthal' },
      after: { alzey: 'spinola', frankenthal: 'gray' },
      battles: ['alzey'],
    },
    {
      name: 'enemy units without a leader stop nobody in a friendly area',
      before: { catholic: 'kreuznach', at: { alzey: 'spinola c1', lautern: 'gray' } },
      orders: { spinola: 'kreuznach', gray: 'alzey > frankenthal' },
      after: { kreuznach: 'spinola c1', frankenthal: 'gray' },
    },
  ]);
});

describe('3.5: crossings', () => {
  const before = { catholic: 'kreuznach', at: { kreuznach: 'spinola c1', alzey: 'gray p1' } };
  const orders = { spinola: 'alzey c1', gray: 'kreuznach p1' };
  judge([
    {
      name: 'Spinola 3 + 9 beats Gray 3 + 8',
      before,
      orders,
      dice: { marches: [3, 3] },
      after: { alzey: 'spinola c1 gray p1' },
      battles: ['alzey'],
    },
    {
      name: 'a tie is rolled again',
      before,
      orders,
      dice: { marches: [3, 4, 1, 3] },
      after: { kreuznach: 'spinola c1 gray p1' },
      battles: ['kreuznach'],
    },
    {
      name: 'a side rolls once, with its best rating on that road, and all its leaders share the outcome',
      before: { catholic: 'kreuznach', at: { kreuznach: 'spinola cordoba', alzey: 'gray maurice' } },
      orders: { spinola: 'alzey', cordoba: 'alzey', gray: 'kreuznach', maurice: 'kreuznach' },
      dice: { marches: [3, 3] },
      after: { kreuznach: 'spinola cordoba gray maurice' },
      battles: ['kreuznach'],
    },
    {
      name: 'a leader who stays behind lends no rating',
      before: { catholic: 'kreuznach', at: { kreuznach: 'spinola', alzey: 'gray maurice' } },
      orders: { spinola: 'alzey', gray: 'kreuznach' },
      dice: { marches: [3, 3] },
      after: { alzey: 'spinola gray maurice' },
      battles: ['alzey'],
    },
    {
      name: 'a crossing on the second step halts the loser after his first',
      before: {
        catholic: 'kreuznach stromberg',
        at: { stromberg: 'spinola', lautern: 'gray p1', alzey: 'p2' },
      },
      orders: { spinola: 'kreuznach > alzey', gray: 'alzey p1 > kreuznach p1 p2' },
      dice: { marches: [6, 1] },
      after: { alzey: 'spinola gray p1 p2' },
      battles: ['alzey'],
    },
    {
      name: 'enemies on different roads pass each other',
      before: { catholic: 'kreuznach lautern', at: { kreuznach: 'spinola', alzey: 'gray' } },
      orders: { spinola: 'alzey', gray: 'lautern' },
      after: { alzey: 'spinola', lautern: 'gray' },
      battles: ['alzey', 'lautern'],
    },
  ]);
});

describe('3.6: Spanish and Imperial leaders', () => {
  judge([
    {
      name: 'one who would join a barred leader halts, keeps his units, and takes no second step',
      before: { catholic: WEST, at: { kreuznach: 'spinola c1', alzey: 'tilly' } },
      orders: { spinola: 'alzey c1 > lautern c1' },
      after: { kreuznach: 'spinola c1', alzey: 'tilly' },
    },
    {
      name: 'he may follow one who leaves',
      before: { catholic: WEST, at: { kreuznach: 'spinola', alzey: 'tilly' } },
      orders: { spinola: 'alzey', tilly: 'lautern' },
      after: { alzey: 'spinola', lautern: 'tilly' },
    },
    {
      name: 'they may swap areas',
      before: { catholic: WEST, at: { kreuznach: 'spinola', alzey: 'tilly' } },
      orders: { spinola: 'alzey', tilly: 'kreuznach' },
      after: { alzey: 'spinola', kreuznach: 'tilly' },
    },
    {
      name: 'one whose order ended on the first step blocks on the second',
      before: { catholic: WEST, at: { stromberg: 'spinola', lautern: 'tilly' } },
      orders: { spinola: 'kreuznach > alzey', tilly: 'alzey' },
      after: { kreuznach: 'spinola', alzey: 'tilly' },
    },
    {
      name: 'a halt runs back along a chain',
      before: {
        catholic: WEST,
        at: { stromberg: 'cordoba', kreuznach: 'maximilian', alzey: 'spinola', lautern: 'tilly' },
      },
      orders: { cordoba: 'kreuznach', maximilian: 'alzey', spinola: 'lautern' },
      after: { stromberg: 'cordoba', kreuznach: 'maximilian', alzey: 'spinola', lautern: 'tilly' },
    },
    {
      name: 'a ring of four all move',
      before: {
        catholic: WEST,
        at: { lauterecken: 'cordoba', kreuznach: 'maximilian', alzey: 'spinola', lautern: 'tilly' },
      },
      orders: { cordoba: 'kreuznach', maximilian: 'alzey', spinola: 'lautern', tilly: 'lauterecken' },
      after: { kreuznach: 'cordoba', alzey: 'maximilian', lautern: 'spinola', lauterecken: 'tilly' },
    },
    {
      name: 'a lost crossing starts a chain of halts',
      before: {
        catholic: 'kreuznach stromberg',
        at: { stromberg: 'tilly', kreuznach: 'spinola', alzey: 'gray' },
      },
      orders: { tilly: 'kreuznach', spinola: 'alzey', gray: 'kreuznach' },
      dice: { marches: [1, 6] },
      after: { stromberg: 'tilly', kreuznach: 'spinola gray' },
      battles: ['kreuznach'],
    },
    {
      name: 'the loser of a crossing stays halted though the winner is then blocked',
      before: { catholic: 'kreuznach', at: { kreuznach: 'spinola', alzey: 'gray tilly' } },
      orders: { spinola: 'alzey', gray: 'kreuznach' },
      dice: { marches: [6, 1] },
      after: { kreuznach: 'spinola', alzey: 'gray tilly' },
      battles: ['alzey'],
    },
    {
      name: 'both kinds roll for an area, and the loser then blocks his follower',
      before: { catholic: WEST, at: { stromberg: 'maximilian', kreuznach: 'spinola', lautern: 'tilly' } },
      orders: { maximilian: 'kreuznach', spinola: 'alzey', tilly: 'alzey' },
      dice: { marches: [2, 3] },
      after: { stromberg: 'maximilian', kreuznach: 'spinola', alzey: 'tilly' },
    },
    {
      name: 'two contested areas are rolled lowest id first',
      before: {
        catholic: WEST,
        at: { oppenheim: 'spinola', lautern: 'tilly', veldenz: 'cordoba', stromberg: 'maximilian' },
      },
      orders: { cordoba: 'simmern', maximilian: 'simmern', spinola: 'alzey', tilly: 'alzey' },
      dice: { marches: [6, 1, 1, 6] },
      after: { alzey: 'spinola', lautern: 'tilly', veldenz: 'cordoba', simmern: 'maximilian' },
    },
    {
      name: 'a halt from the first roll settles the second area without one',
      before: {
        catholic: WEST,
        at: { kreuznach: 'spinola', lautern: 'tilly', lauterecken: 'cordoba', stromberg: 'maximilian' },
      },
      orders: { spinola: 'alzey', tilly: 'alzey', cordoba: 'kreuznach', maximilian: 'kreuznach' },
      dice: { marches: [1, 6] },
      after: { kreuznach: 'spinola cordoba', alzey: 'tilly', stromberg: 'maximilian' },
    },
    {
      name: '1.3: a base is free of the rule',
      before: {
        catholic: 'mosbach bretten',
        at: { mosbach: 'spinola', bretten: 'maximilian', bavaria: 'tilly' },
      },
      orders: { spinola: 'bavaria', maximilian: 'bavaria' },
      after: { bavaria: 'spinola maximilian tilly' },
    },
  ]);
});

describe('3.7: continuing engagements', () => {
  judge([
    {
      name: 'an attacker who stays fights again',
      before: { catholic: 'kreuznach', at: { alzey: 'spinola c1 gray' } },
      after: { alzey: 'spinola c1 gray' },
      battles: ['alzey'],
    },
    {
      name: 'the garrison fights when its leaders leave',
      before: { catholic: 'kreuznach', at: { alzey: 'spinola gray p1' } },
      orders: { gray: 'lautern' },
      after: { alzey: 'spinola p1', lautern: 'gray' },
      battles: ['alzey'],
    },
    {
      name: 'he leaves by a friendly area, and may attack from there; the units that he left retreat',
      before: { catholic: 'kreuznach lautern', at: { alzey: 'spinola c1 c2' } },
      orders: { spinola: 'kreuznach c1 > oppenheim c1' },
      choices: ['imperial retreat lautern'],
      after: { oppenheim: 'spinola c1', lautern: 'c2' },
      battles: ['oppenheim'],
    },
    {
      name: 'stranded units are eliminated when an enemy leader holds their only way out',
      before: {
        catholic: 'kreuznach stromberg',
        at: { alzey: 'spinola c1', lauterecken: 'gray', simmern: 'p1' },
      },
      orders: { spinola: 'kreuznach', gray: 'kreuznach' },
      after: { kreuznach: 'spinola gray', simmern: 'p1' },
      battles: ['kreuznach'],
    },
  ]);
});
