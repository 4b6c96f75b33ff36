import { bulkSource, makeSeed } from '../../src/dice/seed';
import { endCampaign } from '../../src/engine/commands';
import { awardHonours, type Honour, type HonourRule, trueHonours } from '../../src/engine/honours';
import { Playthrough } from '../../src/engine/playthrough';
import { ORGANIZER } from '../../src/engine/seats';
import { botDice } from '../../src/engine/simulation/simulate-campaign';
import { materialFor } from '../../src/play/choice-of-war';
import { RULESETS } from '../../src/rulesets';
import { PRINTED_CARDS } from '../../src/rulesets/hre/material';

const TEN = PRINTED_CARDS.powers.map(({ id }) => id);
const CLUB = { preset: 'club-season' };

/** A season of random bots, with what the test saw after each battle. */
function season(ruleset: string, seed: string, { seats, war, ...settings }: any) {
  const plugin = RULESETS.find(({ rules }) => rules.id === ruleset)!;
  const usual = materialFor(plugin, { war });
  const named = (seats ?? usual.seats).map((id: string) => ({ id, name: id }));
  const game = new Playthrough<any, any>(
    plugin.rules,
    usual.material,
    named,
    settings,
    bulkSource(makeSeed(seed)),
  );
  const dice = botDice(seed);
  while (game.snapshot.status === 'running') {
    const { actor, command } = plugin.rules.bot(game, dice);
    game.play(actor, command);
  }
  const record = {
    position: game,
    entries: game.log.map(({ type, data }) => ({ type, data })),
    records: game.records,
  };
  return { game, record, rules: plugin.telling.honours };
}

const max = (figures: number[]) => Math.max(0, ...figures);

/** What each title says of a seat, worked out afresh: the figure that its reason must give, or 0 if it is untrue. */
function figuresOf(game: Playthrough<any, any>, seat: string): Record<string, number> {
  const isHre = game.ruleset.id === 'hre';
  const all = game.records
    .filter(({ kind }) => kind === 'battle')
    .map(({ data }) => data as any)
    .filter(({ phase }) => phase === 'finished');
  const seatOfLeader = (id: string) => game.material.leaders.find((each: any) => each.id === id).seat;
  const commands = (battle: any, side: string) => {
    if (isHre) return battle[side] === seat;
    const { leaders } = battle.forces[side];
    const treasurer = battle[side] === 'catholic' ? 'imperial' : 'protestant';
    return (leaders.length > 0 ? leaders.map(seatOfLeader) : [treasurer]).includes(seat);
  };
  const own = all.flatMap((battle) =>
    [
      ['attacker', 'defender'],
      ['defender', 'attacker'],
    ]
      .filter(([side]) => commands(battle, side!))
      .map(([side, other]) => {
        const size = (of: string): number =>
          isHre ? battle.troopPoints[of] : battle.forces[of].units.length;
        const mark = { [side!]: 'W', [other!]: 'L' }[battle.outcome.winner as string] ?? 'D';
        const rout = battle.outcome.margin === 'decisive';
        return {
          battle,
          side: side!,
          mark,
          rout,
          foe: battle[other!],
          size: size(side!),
          gap: size(other!) - size(side!),
        };
      }),
  );
  if (own.length === 0) return {};
  type Own = (typeof own)[number];
  const count = (holds: (each: Own) => unknown) => own.filter(holds).length;
  const form = own.map(({ mark }) => mark).join('');
  const wins = own.filter(({ mark }) => mark === 'W');
  const places = game.ruleset.standings(game);
  const isChampion = (id: string) => places.some((place) => place.id === id && place.leading);
  const metChampion = (among: Own[]) => {
    const first = among.find(({ foe, battle, side }) => isChampion(foe) && !isChampion(battle[side]));
    return among.filter(({ foe }) => foe === first?.foe).length;
  };
  const decided = all.filter(({ outcome }) => outcome.winner);
  const idOf = (among: Own[], battle: any) =>
    Number(among.find((each) => each.battle === battle)?.battle.id ?? 0);
  const logged = (type: string, holds: (data: any) => unknown) =>
    game.log.filter((entry) => entry.type === type && holds(entry.data)).length;
  const gaps = game
    .archived<any>('scores')
    .slice(1)
    .map(
      ({ scores }) =>
        Math.max(...scores.map((each: any) => (each.seat === seat ? -Infinity : each.score))) -
        (scores.find((each: any) => each.seat === seat)?.score ?? NaN),
    )
    .filter((gap) => !Number.isNaN(gap));
  const place = places.find(({ id }) => id === seat);
  const player = game.state.players?.find((each: any) => each.seat === seat);
  const reigns = game.log.filter(({ type }, index) => {
    if (type !== 'battle-finished') return false;
    const last = game.log
      .slice(0, index)
      .findLast((each) => each.type === 'emperor' || each.data?.motion === null);
    return last?.data?.seat === seat;
  });
  const revenge = own.find(
    ({ mark, foe }, index) =>
      mark === 'W' && own.slice(0, index).some((each) => each.mark === 'L' && each.foe === foe),
  );
  const twice = max(wins.map(({ foe }) => wins.filter((each) => each.foe === foe).length));
  return {
    'Most victories': wins.length,
    'The greatest upset': max(wins.map(({ gap }) => gap)),
    'The forlorn hope': max(own.map(({ gap }) => gap)),
    'The greatest host': max(own.map(({ size }) => size)),
    'The longest run of victories': max(form.split(/[LD]/).map((run) => run.length)),
    'The giant-killer': metChampion(wins),
    'The hammer': count(({ mark, rout }) => mark === 'W' && rout),
    'The bulwark': count(({ mark, side }) => mark === 'W' && side === 'defender'),
    'The spearhead': count(({ mark, side }) => mark === 'W' && side === 'attacker'),
    Unbeaten: form.includes('L') ? 0 : own.length,
    'First blood': idOf(wins, decided[0]),
    'The last word': idOf(wins, decided.at(-1)),
    'The nemesis': twice > 1 ? twice : 0,
    'The avenger': Number(revenge?.battle.id ?? 0),
    'Never routed': count(({ mark, rout }) => mark === 'L' && rout) > 0 ? 0 : own.length,
    Undaunted: form.match(/L(?=.)/g)?.length ?? 0,
    'A day of glory': Number(wins[0]?.battle.id ?? 0),
    'Not an inch': count(({ mark }) => mark === 'D'),
    'Faced the champion': metChampion(own),
    'First in the field': idOf(own, all[0]) && all.length,
    'Last to leave the field': idOf(own, all.at(-1)) && all.length,
    'Sword in hand': count(({ side }) => side === 'attacker'),
    'For hearth and home': count(({ side }) => side === 'defender'),
    ...(isHre
      ? {
          'The best comeback': place ? max(gaps) - (places[0]!.score - place.score) : 0,
          'The pacemaker': gaps.filter((gap) => gap < 0).length,
          'The longest reign': reigns.length,
          'The conqueror': logged(
            'territory-taken',
            (data) =>
              data.seat === seat &&
              !['offer', 'pile'].includes(data.from) &&
              own.some(({ battle }) => battle.id === data.battle),
          ),
          'Master of sieges': logged(
            'siege',
            (data) => data.seat === seat && wins.some(({ battle }) => battle.id === data.battle),
          ),
          'The silver tongue': logged('envoy', (data) => data.seat === seat && data.succeeded),
          'Never broke a treaty': player.dealings.broken > 0 ? 0 : player.dealings.made,
          'The great negotiator': player.dealings.made,
          'The fox': player.dealings.broken,
          'A friend in need': logged('ally-aided', (data) => data.seat === seat),
          'The spider': count(({ battle, side }) =>
            battle.armies[side].cards.some(({ troops }: any) => troops === null),
          ),
          'The paymaster': game.log.filter(
            ({ type, data }) => /^(leader-hired|bribe-taken)$/.test(type) && data!.seat === seat,
          ).length,
        }
      : {
          'The taker of cities': wins.filter(
            ({ side, battle }) =>
              side === 'attacker' &&
              game.material.areas.some(({ id, objective }: any) => id === battle.area && objective),
          ).length,
          'The longest march': logged('march', ({ leader }) => seatOfLeader(leader) === seat),
          'Led from the front': logged('wound', ({ leader }) => seatOfLeader(leader) === seat),
        }),
  };
}

/** The figure that a reason states. Three titles give it as a difference. */
function states({ title, reason }: Honour, figure: number) {
  const said = reason
    .replace(/\bonce\b/, '1')
    .replace(/\btwice\b/, '2')
    .match(/\d+/g)!
    .map(Number);
  if (/upset|forlorn/.test(title)) return said[2]! - said[1]! === figure;
  if (/comeback/.test(title)) return said[0]! - (said[2] ?? 0) === figure;
  return said.includes(figure);
}

const SUPERLATIVE =
  /^Most|greatest|longest|best|forlorn|giant|hammer|bulwark|spearhead|pacemaker|conqueror|sieges|tongue|spider|paymaster|negotiator|fox|friend|cities|front/;

describe.each([
  ['six powers', 'hre', CLUB, 2],
  ['ten powers', 'hre', { ...CLUB, seats: TEN }, 1],
  ['ten powers and a short season', 'hre', { ...CLUB, seats: TEN, battleLimit: 7 }, 4],
  ['two powers, as printed', 'hre', { seats: ['spain', 'sweden'] }, 2],
  ['another war', 'hre', { ...CLUB, war: 'english-civil-war' }, 1],
  ['the Palatinate', 'palatinate', { start: 'even' }, 2],
])('rule 17.1, with %s', (name, ruleset, settings, runs) => {
  it.each(Array.from({ length: runs }, (_, run) => run))(
    'gives each who fought a true honour (%d)',
    (run) => {
      const { game, record, rules } = season(ruleset, `${name} ${run}`, settings);
      const figures = new Map(game.snapshot.seats.map(({ id }) => [id, figuresOf(game, id)]));
      const fought = [...figures].filter(([, own]) => 'Unbeaten' in own).map(([id]) => id);

      const candidates = trueHonours(record, rules).flat();
      const untrue = candidates.filter((honour) => {
        const figure = figures.get(honour.seat)![honour.title]!;
        if (!(figure > 0) || !states(honour, figure)) return true;
        if (!SUPERLATIVE.test(honour.title)) return / matched that/.test(honour.reason);
        const asGood = fought.filter((id) => figures.get(id)![honour.title]! >= figure);
        const isBeaten = asGood.some((id) => figures.get(id)![honour.title]! > figure);
        return isBeaten || honour.reason.includes('Nobody matched') !== (asGood.length === 1);
      });
      expect(untrue).toEqual([]);

      const honours = awardHonours(record, rules);
      expect(honours.map(({ seat }) => seat)).toEqual(fought);
      expect(candidates).toEqual(expect.arrayContaining(honours));
      const titles = honours.map(({ title }) => title);
      const sharing = honours.filter(({ title }) => titles.indexOf(title) !== titles.lastIndexOf(title));
      const unused = candidates.filter(({ title }) => !titles.includes(title));
      expect(unused.filter(({ seat }) => sharing.some((each) => each.seat === seat))).toEqual([]);
    },
  );
});

it('moves a shared honour to the seat that has no other', () => {
  const { record } = season('hre', 'two', { seats: ['spain', 'sweden'], battleLimit: 1 });
  const rule = (title: string, ...seats: string[]): HonourRule => ({
    title,
    claim: ({ seat }) => (seats.includes(seat) ? { reason: 'So it is.' } : undefined),
  });
  const honours = awardHonours(record, [rule('Both', 'spain', 'sweden'), rule('One', 'spain')]);
  expect(honours.map(({ seat, title }) => `${seat}: ${title}`)).toEqual(['spain: One', 'sweden: Both']);
});

it.each(RULESETS)('gives none in a campaign of $rules.id that ends before any battle', (plugin) => {
  const seats = plugin.seats.map((id) => ({ id, name: id }));
  const game = new Playthrough(plugin.rules, plugin.material(), seats, {}, bulkSource(makeSeed('none')));
  game.play(ORGANIZER, endCampaign());
  expect(
    awardHonours({ position: game, entries: game.log, records: game.records }, plugin.telling.honours),
  ).toEqual([]);
});
