import { botDice } from '../../../src/engine/simulation/simulate-campaign';
import type { Dice } from '../../../src/dice/dice';
import { makeSeed, seededSource } from '../../../src/dice/seed';
import { confirmResult } from '../../../src/engine/battle-commands';
import { DEFAULT_ODDS } from '../../../src/engine/bot-odds';
import { botAnswer, botReport, randomChoices } from '../../../src/engine/bots';
import { openDecisions } from '../../../src/engine/decisions';
import { Playthrough } from '../../../src/engine/playthrough';
import { ORGANIZER, player, type Seat } from '../../../src/engine/seats';
import { possibleOrders } from '../../../src/engine/standing-orders';
import { nextStewardMove, stewardMove } from '../../../src/engine/steward';
import { hre } from '../../../src/rulesets/hre/hre.ruleset';
import { PRINTED_CARDS, warMaterial, WARS } from '../../../src/rulesets/hre/material';
import { challenge, whyCannotFight } from '../../../src/rulesets/hre/rules/battle/opening';
import { pileOf } from '../../../src/rulesets/hre/rules/decks/pile';
import { battlesFought, playerOf } from '../../../src/rulesets/hre/rules/hands';
import type { GivenSettings } from '../../../src/rulesets/hre/rules/settings';
import type { HrePosition, Player } from '../../../src/rulesets/hre/rules/state';

const SIX = ['austria', 'spain', 'bavaria', 'france', 'sweden', 'palatine'];
const CLUB: GivenSettings = { preset: 'club-season' };

/** A season in which machine powers have every seat but the members'. */
function season(seed: string, members: string[], settings = CLUB, powers = SIX, material = PRINTED_CARDS) {
  const source = seededSource(makeSeed(seed));
  const seats = powers.map((id): Seat => ({
    id,
    name: id,
    steward: members.includes(id) ? undefined : 'machine',
  }));
  return { game: new Playthrough(hre, material, seats, settings, source), source, dice: botDice(seed) };
}

type Season = ReturnType<typeof season>;

/** Plays on until only a member's challenge could move the season. */
function settle({ game, source, dice }: Season) {
  while (game.snapshot.status === 'running') {
    const move = nextStewardMove(game, { source }) ?? botAnswer(game, dice);
    const [battle] = game.state.battles;
    if (move) game.play(move.actor, move.command);
    else if (!battle) return;
    else if (battle.result) game.play(ORGANIZER, confirmResult({ battle: battle.id }));
    else {
      const armies = { attacker: { id: '', troopPoints: 0 }, defender: { id: '', troopPoints: 0 } };
      game.play(ORGANIZER, botReport(ORGANIZER, battle.id, armies, dice, DEFAULT_ODDS).command);
    }
  }
}

/** The member fights one of the machine powers that it can, if there is any. */
function fightOne(played: Season, member: string, choose: (rivals: Player[]) => Player) {
  const { game } = played;
  const machines = game.snapshot.seats.filter(({ steward }) => steward).map(({ id }) => playerOf(game, id));
  const rivals = machines.filter((rival) => !whyCannotFight(game, [playerOf(game, member), rival]));
  if (rivals.length === 0) return false;
  game.play(player(member), challenge({ opponent: choose(rivals).seat }));
  settle(played);
  return true;
}

const fought = ({ game }: Season) => game.state.players.map(battlesFought);

describe('machine powers keep level with the members (14.3)', () => {
  it('fight nobody before a member has', () => {
    const played = season('waiting', ['france']);
    settle(played);
    expect(played.game.state.numbered).toMatchObject({ battle: 0, challenge: 0 });
  });

  it.each([
    ['a club season, always against the same', CLUB, SIX, true],
    ['a season as printed', {}, SIX, false],
    ['a season of five', CLUB, SIX.slice(1), false],
    ['a season with more battles than the powers may fight', { ...CLUB, battleLimit: 40 }, SIX, false],
  ])('one member alone has ten battles and reaches the end of %s', (seed, settings, powers, isLoyal) => {
    const played = season(seed, ['france'], settings, powers);
    const choose = (rivals: Player[]) => (isLoyal ? rivals[0]! : played.dice.pick(rivals, 'rival'));
    settle(played);
    for (let round = 1; round <= 10; round++) {
      expect(fightOne(played, 'france', choose)).toBe(true);
      // Only the member's own challenge takes a machine power ahead, and an odd one out waits a round or two.
      for (const battles of fought(played)) expect(Math.abs(battles - round)).toBeLessThanOrEqual(2);
    }
    expect(played.game.snapshot.status).toBe('finished');
  });

  it.each(WARS)('one member alone reaches the end against all the other powers of %s', (war) => {
    const material = warMaterial(war);
    const powers = material.powers.map(({ id }) => id);
    const played = season(war, [powers[0]!], CLUB, powers, material);
    settle(played);
    while (fightOne(played, powers[0]!, (rivals) => played.dice.pick(rivals, 'rival')));
    expect(played.game.snapshot.status).toBe('finished');
  });

  it('leave a slow member all his battles', () => {
    const played = season('slow', ['austria', 'france']);
    settle(played);
    for (const member of ['austria', 'france']) {
      while (fightOne(played, member, (rivals) => rivals[0]!));
      expect(battlesFought(playerOf(played.game, member))).toBe(10);
    }
    expect(played.game.snapshot.status).toBe('finished');
  });
});

/** The same position to this seat, but with every other seat's secrets dealt afresh. */
function withOtherSecrets(game: HrePosition, seat: string, dice: Dice): HrePosition {
  const snapshot = structuredClone(game.snapshot);
  const twin = { ruleset: hre, material: game.material, snapshot, state: snapshot.state, rollbacks: 0 };
  const others = twin.state.players.filter((each) => each.seat !== seat);
  // An intrigue that is on the battle sheet is no secret.
  const shown = twin.state.battles.flatMap(({ fielded, attacker, defender }) =>
    fielded ? [attacker, defender] : [],
  );
  const hands = others.filter((each) => !shown.includes(each.seat)).map(({ intrigues }) => intrigues);
  const unseen = dice.sample([...pileOf(twin, 'intrigue'), ...hands.flat()], 'shuffle');
  for (const hand of hands) hand.splice(0, hand.length, ...unseen.splice(0, hand.length));
  for (const { question, answers, sealed } of openDecisions(twin)) {
    if (sealed && question.seat !== seat) answers[question.seat] = randomChoices(question, dice);
  }
  const ordersFor = (other: string) =>
    Object.fromEntries(
      possibleOrders(twin, other).map(({ id, options }) => [id, [dice.pick(options, 'order').id]]),
    );
  snapshot.standingOrders = Object.fromEntries(others.map((other) => [other.seat, ordersFor(other.seat)]));
  // The pile has no order. What comes out of it next depends on how far each stream of dice has got.
  for (const stream of Object.keys(snapshot.streams)) snapshot.streams[stream] = dice.roll(99, 'stream');
  return twin;
}

describe("two positions that differ only in other seats' secrets", () => {
  it('give the same view and the same move, all through a season', () => {
    const { game, source, dice } = season('secrets', []);
    let otherHands = 0;
    while (game.snapshot.status === 'running') {
      const move = nextStewardMove(game, { source });
      if (move) {
        const seat = game.snapshot.seats.find(({ id }) => id === move.actor.seat)!;
        const twin = withOtherSecrets(game, seat.id, dice);
        const seen = (position: HrePosition) =>
          JSON.stringify({
            ...(hre.steward.view(position, seat.id) as object),
            ruleset: null,
            material: null,
          });
        expect(seen(twin)).toBe(seen(game));
        expect(JSON.stringify(stewardMove(twin, seat, { source }))).toBe(JSON.stringify(move));
        if (JSON.stringify(twin.state) !== JSON.stringify(game.state)) otherHands++;
      }
      const { actor, command } = move ?? hre.bot(game, dice);
      game.play(actor, command);
    }
    expect(otherHands).toBeGreaterThan(50);
  });
});
