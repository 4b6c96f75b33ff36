import { z } from 'zod';
import { clearSealed } from '../../../engine/commands';
import { defineCommand } from '../../../engine/game';
import { SEAT_JOINED } from '../../../engine/log';
import { conflict, illegal } from '../../../engine/refusal';
import type { Seat } from '../../../engine/seats';
import { setSteward } from '../../../engine/steward';
import { listOf } from '../../../engine/words';
import { withdrawFromAssemblies } from './assemblies/assembly';
import { callElection, emperorDies } from './assemblies/calling';
import { hasRoomFor, isReserve, type Material, warHas } from './cards';
import { refillToThree } from './decks/pile';
import { hreStep, logEntry, outsideBattle } from './define';
import { dealEvenly } from './even-deal';
import { findPlayer, gain, influencerOf, playerOf, playerOutsideBattle, territoriesOf } from './hands';
import { heirsAmong, inherit } from './inheritance';
import { closeDraw } from './organizer-draws';
import { seasonFor } from './season-size';
import { canDealEvenly, type GivenSettings, type Settings, settingsFor } from './settings';
import { HAND_SIZE, type Heir, type HreGame, type HrePosition, type HreState, type Player } from './state';
import { takeHistoricalLands } from './thirty-years-war/start-of-1618';
import { firstRuler, THE_SIX } from './thirty-years-war/war';
import { noDealings, noDiplomacy } from './treaties/treaty';
import { releaseFromTreaties } from './treaties/watch';
import { type AtWar, isPower, MIN_PLAYERS, type Power, powerIds, powerName, powerNames } from './war';
import { archiveScores, fixStartingScore, scoreOf } from './winning/score';

const SCOPE = 'set-up';

export function powerFrom(at: AtWar, id: string, field: string): Power {
  if (isPower(at, id)) return id;
  throw illegal(
    'unknown-seat',
    `"${id}" is not a power. The powers are ${listOf(powerIds(at))}.`,
    '1.1',
    field,
  );
}

/** Rule 15.2: the historical start and dynastic bonuses are only for the powers that have them. */
function isAdmitted(power: Power, { setup, dynasticBonus }: Settings): boolean {
  return (setup !== 'historical' && !dynasticBonus) || THE_SIX.includes(power);
}

function requireAdmitted(at: AtWar, power: Power, settings: Settings, field: string): void {
  if (isAdmitted(power, settings)) return;
  const rule = settings.setup === 'historical' ? 'the historical start' : 'dynastic bonuses';
  const admitted = powerNames(
    at,
    powerIds(at).filter((id) => isAdmitted(id, settings)),
  );
  const text = `${powerName(at, power)} cannot be played with ${rule}. Only ${listOf(admitted)} can.`;
  throw illegal('power-without-history', text, '15.2', field);
}

/** Rule 3.4: the powers that a latecomer can take. */
export function freePowers(position: HrePosition): Power[] {
  const { ending, settings } = position.state;
  return ending
    ? []
    : powerIds(position).filter((id) => !findPlayer(position, id) && isAdmitted(id, settings));
}

export function newPlayer(seat: Power): Player {
  return {
    seat,
    territories: [],
    intrigues: [],
    contracts: [],
    influence: [],
    heldBack: [],
    firstTurn: null,
    envoy: false,
    brokeSanctuary: false,
    alliance: null,
    startingScore: 0,
    record: { won: 0, drawn: 0, lost: 0 },
    dealings: noDealings(),
  };
}

/** Rules 1.1, 1.3 and 17.3. A next season is also given the last one's `heirs`. */
export function setUp(
  seats: Seat[],
  { heirs, ...given }: GivenSettings & { heirs?: Heir[] },
  material: Material,
): HreState {
  const powers = seats.map((seat) => powerFrom({ material }, seat.id, 'seats'));
  if (powers.length < MIN_PLAYERS) {
    throw illegal('too-few-players', 'A campaign needs at least two players.', '1.1', 'seats');
  }
  const inherits = heirs && given.inheritance && canDealEvenly(material, powers.length);
  // The handicap for the historical start goes with that start.
  const evenly: GivenSettings = { setup: 'even', ...(!given.dynasticBonus && { handicap: false }) };
  const settings = settingsFor(material, { ...given, ...(inherits && evenly) }, powers.length);
  for (const power of powers) requireAdmitted({ material }, power, settings, 'seats');
  const ruler = warHas({ material }).electors ? firstRuler({ material }) : null;
  return {
    settings,
    playersAtStart: powers.length,
    players: powers.map(newPlayer),
    ...(inherits && { heirs: heirsAmong(heirs, powers, material) }),
    emperor: ruler && powers.includes(ruler) ? ruler : null,
    ban: false,
    conversions: [],
    replaced: [],
    dead: [],
    seekingService: [],
    challenges: [],
    petitions: [],
    diplomacy: noDiplomacy(),
    battles: [],
    draws: [],
    assemblies: [],
    calendar: [],
    numbered: { battle: 0, challenge: 0, assembly: 0, draw: 0 },
    battlesFinished: 0,
    ending: false,
  };
}

export function start(game: HreGame): void {
  const { players, settings, heirs } = game.state;
  if (heirs) {
    for (const { seat } of players) takeReserve(game, seat);
    game.schedule(SCOPE, [...heirs.map(({ seat }) => inherit({ seat })), dealToHeirs(null)]);
    return;
  }
  if (settings.setup === 'historical') {
    for (const player of players) {
      takeReserve(game, player.seat);
      takeHistoricalLands(game, player);
    }
    for (const { seat } of players) {
      refillToThree(game, { seat, scope: SCOPE }, (territory) => !influencerOf(game, territory.id));
    }
  } else {
    for (const { seat } of players) deal(game, seat, SCOPE);
    requireFullHands(game);
  }
  finishSetUp(game);
}

/** Rule 17.3. The richest heir is dealt first, since only the pile's few poor lands can even out that hand. */
export const dealToHeirs = hreStep('deal-to-heirs', z.null(), {
  run(game) {
    const richestFirst = game.state.players.toSorted((a, b) => scoreOf(game, b) - scoreOf(game, a));
    for (const { seat } of richestFirst) dealEvenly(game, { seat, scope: SCOPE });
    delete game.state.heirs;
    finishSetUp(game);
  },
});

function finishSetUp(game: HreGame): void {
  game.close(SCOPE);
  for (const player of game.state.players) fixStartingScore(game, player);
  archiveScores(game);
  if (warHas(game).electors) giveCrown(game);
}

/** A club's own table may have too few territories, and whoever is dealt last would go short. */
function requireFullHands({ state }: HreGame): void {
  const isEven = state.settings.setup === 'even';
  const cards = isEven ? seasonFor(state.playersAtStart).cards : HAND_SIZE;
  if (state.players.every((player) => player.territories.length === cards)) return;
  const text = `Your table has too few territories to deal ${cards} to each player.`;
  if (isEven)
    throw illegal('too-few-territories', `${text} Choose the random deal.`, '13.1', 'settings.setup');
  throw illegal('too-few-territories', `${text} Add some, or seat fewer powers.`, '3.1', 'seats');
}

/** Rule 1.3. */
function giveCrown(game: HreGame): void {
  const seat = game.state.emperor;
  const first = firstRuler(game);
  if (seat)
    logEntry(game, { seat }, 'emperor', `${powerName(game, seat)} wears the ${game.material.words.crown}.`);
  else callElection(game, first ? `Nobody plays ${powerName(game, first)}.` : 'The throne is empty.');
}

/** Rule 3.1: three territories, the reserve among them, and at most one rich. Rule 13.1 deals an even hand. */
export function deal(game: HreGame, seat: Power, scope: string): void {
  takeReserve(game, seat);
  if (game.state.settings.setup === 'even') dealEvenly(game, { seat, scope });
  else refillToThree(game, { seat, scope }, (each) => hasRoomFor(territoriesOf(game, seat), each));
}

/** Rules 2.4 and 13.7. */
function takeReserve(game: HreGame, seat: Power): void {
  const reserve = game.material.territories.find((each) => isReserve(each) && each.originalOwner === seat);
  if (!reserve || game.state.settings.equalTerms) return;
  gain(game, seat, reserve.id);
  logEntry(game, { seat }, 'territory-gained', `${powerName(game, seat)} takes its reserve.`, {
    card: reserve.id,
  });
}

/** Rule 3.4: the battles that a power fought under an earlier player are not a latecomer's. */
export function foughtIn(
  player: Player,
  battle: { id: string; attacker: string; defender: string },
): boolean {
  const isSide = battle.attacker === player.seat || battle.defender === player.seat;
  return isSide && Number(battle.id) > (player.joinedAfter ?? 0);
}

/** Rule 3.4: a latecomer joins as a free power. */
export const join = defineCommand('join', (game: HreGame, { id, name, steward }: Seat) => {
  const seat = powerFrom(game, id, 'id');
  requireAdmitted(game, seat, game.state.settings, 'id');
  if (findPlayer(game, seat))
    throw conflict('seat-taken', `${powerName(game, seat)} is already played.`, '3.4');
  if (game.state.ending)
    throw conflict('campaign-ending', 'The campaign is ending: nobody can join.', '10.2');
  game.snapshot.seats = [...game.snapshot.seats.filter((each) => each.id !== seat), { id, name }];
  setSteward(game, game.snapshot.seats.at(-1)!, steward);
  game.state.players.push({ ...newPlayer(seat), joinedAfter: game.state.numbered.battle });
  logEntry(game, { seat }, SEAT_JOINED, `${powerName(game, seat)} enters the war.`);
  deal(game, seat, outsideBattle(seat).scope);
  fixStartingScore(game, playerOf(game, seat));
});

/** Rule 3.4: a power that retires returns its cards. */
export const retire = defineCommand('retire', (game: HreGame, input: { seat: string }) => {
  const { state, snapshot } = game;
  const { seat } = playerOutsideBattle(game, input.seat, '3.4', 'seat');
  if (state.players.length <= MIN_PLAYERS) {
    throw illegal('too-few-players', 'Two players must remain. End the campaign instead.', '1.1', 'seat');
  }
  clearSealed(game, seat);
  withdrawFromAssemblies(game, seat);
  for (const draw of state.draws.filter((each) => each.seat === seat)) closeDraw(game, draw);
  state.players = state.players.filter((player) => player.seat !== seat);
  snapshot.seats = snapshot.seats.map((each) => (each.id === seat ? { ...each, retired: true } : each));
  logEntry(
    game,
    { seat },
    'retired',
    `${powerName(game, seat)} leaves the war. Its cards go back to the pile.`,
  );
  releaseFromTreaties(game, seat);
  if (state.emperor === seat) emperorDies(game, `The ${game.material.words.ruler} has laid down the crown.`);
});
