import { clearSealed } from '../../../engine/commands';
import { defineCommand } from '../../../engine/game';
import { SEAT_JOINED } from '../../../engine/log';
import { conflict, illegal } from '../../../engine/refusal';
import type { Seat } from '../../../engine/seats';
import { setSteward } from '../../../engine/steward';
import { listOf } from '../../../engine/words';
import { withdrawFromAssemblies } from './assemblies/assembly';
import { callElection, emperorDies } from './assemblies/calling';
import { hasRoomFor, isReserve, type Material, type Territory } from './cards';
import { generate, refillToThree, territoriesInPile } from './decks/pile';
import { logEntry, outsideBattle } from './define';
import {
  findPlayer,
  gain,
  influencerOf,
  mayHold,
  playerOf,
  playerOutsideBattle,
  territoriesOf,
} from './hands';
import { closeDraw } from './organizer-draws';
import { type GivenSettings, settingsFrom } from './settings';
import type { HreGame, HreState, Player, SeatContext } from './state';
import { type AtWar, isPower, MIN_PLAYERS, type Power, powerIds, powerName } from './war';
import { archiveScores, fixStartingScore } from './winning/score';

/** Rule 13.1. A reserve scores nothing but brings many troops, so the rest of its hand is worth less. */
const EVEN_HAND = { cards: 5, worth: 8, worthBesideReserve: 5 };

/** Whether cards from the pile can bring this hand to five territories of exactly this worth. */
function canComplete(hand: Territory[], pile: Territory[], worth: number): boolean {
  const missing = hand.reduce((left, each) => left - each.victoryPoints, worth);
  if (hand.length === EVEN_HAND.cards || missing < 0) return missing === 0;
  return oneOfEachWorth(pile).some((next) => canAdd(hand, next, pile, worth));
}

function canAdd(hand: Territory[], next: Territory, pile: Territory[], worth: number): boolean {
  const rest = pile.filter((each) => each !== next);
  return hasRoomFor(hand, next) && canComplete([...hand, next], rest, worth);
}

/** Territories of equal VP complete a hand equally well, so only one of them need be tried. */
function oneOfEachWorth(pile: Territory[]): Territory[] {
  return [...new Map(pile.map((each) => [each.victoryPoints, each])).values()];
}

/**
 * Rule 13.1: each card is drawn among those that leave an even hand possible. If the pile holds no such hand,
 * as under some house rules, any card will do but a second rich one.
 */
function dealEvenly(game: HreGame, context: SeatContext): void {
  const { seat } = context;
  const reserves = territoriesOf(game, seat).length;
  const worth = reserves > 0 ? EVEN_HAND.worthBesideReserve : EVEN_HAND.worth;
  for (let held = reserves; held < EVEN_HAND.cards; held++) {
    const hand = territoriesOf(game, seat);
    const pile = territoriesInPile(game).filter(
      (each) => mayHold(game, seat, each) && each.victoryPoints <= worth,
    );
    const fitting = oneOfEachWorth(pile)
      .filter((next) => canAdd(hand, next, pile, worth))
      .map((each) => each.victoryPoints);
    const allowed = (each: Territory): boolean =>
      fitting.length > 0 ? fitting.includes(each.victoryPoints) : hasRoomFor(hand, each);
    if (!generate(game, context, allowed)) return;
  }
}

/** House rules may have too few territories, and whoever is dealt last would go short. */
function requireFullHands({ state }: HreGame): void {
  if (state.players.every((player) => player.territories.length === EVEN_HAND.cards)) return;
  const text = `Your table has too few territories to deal ${EVEN_HAND.cards} to each player. Choose the random deal.`;
  throw illegal('too-few-territories', text, '13.1', 'settings.setup');
}

const SCOPE = 'set-up';

/** Rule 3.3. */
const HELD_BACK_STATES = ['United Provinces', 'Denmark'];
const FIRST_TURN: Partial<Record<Power, Player['firstTurn']>> = { france: 'defends', sweden: 'polish-war' };

export function powerFrom(at: AtWar, id: string, field: string): Power {
  if (isPower(at, id)) return id;
  throw illegal(
    'unknown-seat',
    `"${id}" is not a power. The powers are ${listOf(powerIds(at))}.`,
    '1.1',
    field,
  );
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
  };
}

/** Rules 1.1 and 1.3. */
export function setUp(seats: Seat[], given: GivenSettings, material: Material): HreState {
  const powers = seats.map((seat) => powerFrom({ material }, seat.id, 'seats'));
  if (powers.length < MIN_PLAYERS) {
    throw illegal('too-few-players', 'A campaign needs from two to six players.', '1.1', 'seats');
  }
  const settings = settingsFrom(given, powers.length);
  if (settings.handicap && settings.setup !== 'historical') {
    const text = 'The handicap is for the historical start. Choose that set-up, or no handicap.';
    throw illegal('handicap-needs-historical', text, '13.5', 'settings.handicap');
  }
  return {
    settings,
    playersAtStart: powers.length,
    players: powers.map(newPlayer),
    emperor: powers.includes('austria') ? 'austria' : null,
    ban: false,
    conversions: [],
    replaced: [],
    dead: [],
    seekingService: [],
    challenges: [],
    petitions: [],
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
  const { players, settings, emperor } = game.state;
  if (settings.setup === 'historical') {
    for (const player of players) takeHistoricalLands(game, player);
    for (const { seat } of players) {
      refillToThree(game, { seat, scope: SCOPE }, (territory) => !influencerOf(game, territory.id));
    }
  } else {
    for (const { seat } of players) deal(game, seat, SCOPE);
    if (settings.setup === 'even') requireFullHands(game);
  }
  game.close(SCOPE);
  for (const player of players) fixStartingScore(game, player);
  archiveScores(game);
  if (emperor)
    logEntry(game, { seat: emperor }, 'emperor', `${powerName(game, emperor)} wears the imperial crown.`);
  else callElection(game, 'Nobody plays Austria.');
}

/** Rule 3.1: three territories, the reserve among them, and at most one rich. Rule 13.1 deals five. */
export function deal(game: HreGame, seat: Power, scope: string): void {
  takeReserve(game, seat);
  if (game.state.settings.setup === 'even') dealEvenly(game, { seat, scope });
  else refillToThree(game, { seat, scope }, (each) => hasRoomFor(territoriesOf(game, seat), each));
}

/** Rule 2.4. */
function takeReserve(game: HreGame, seat: Power): void {
  const reserve = game.material.territories.find((each) => isReserve(each) && each.originalOwner === seat);
  if (!reserve) return;
  gain(game, seat, reserve.id);
  logEntry(game, { seat }, 'territory-gained', `${powerName(game, seat)} takes its reserve.`, {
    card: reserve.id,
  });
}

const CLAIMS = {
  held: 'holds',
  influenced: 'influences',
  promised: 'will be joined after its first battle by',
};

/** Rules 3.2 and 3.3. */
function takeHistoricalLands(game: HreGame, player: Player): void {
  const { seat } = player;
  const { territories } = game.material;
  const announce = (as: keyof typeof CLAIMS, cards: Territory[]): string[] => {
    const names = listOf(cards.map((card) => card.name));
    const ids = cards.map((card) => card.id);
    if (names)
      logEntry(game, { seat }, 'historical-start', `${powerName(game, seat)} ${CLAIMS[as]} ${names}.`, {
        cards: ids,
        as,
      });
    return ids;
  };
  takeReserve(game, seat);
  const held = territories.filter((each) => each.historicalHolder === seat && !isReserve(each));
  const influenced = territories.filter((each) => each.historicalInfluence === seat);
  player.territories.push(...announce('held', held));
  player.influence = announce('influenced', influenced);
  player.firstTurn = FIRST_TURN[seat] ?? null;
  if (seat !== 'palatine') return;
  const allies = influenced.filter((each) => HELD_BACK_STATES.includes(each.state ?? ''));
  player.heldBack = announce('promised', allies);
  player.contracts.push({ leader: 'mansfeld', fiefs: [] });
  logEntry(game, { seat }, 'leader-hired', 'Mansfeld serves the Palatine, and asks no fief.', {
    card: 'mansfeld',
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
  if (state.emperor === seat) emperorDies(game, 'The Emperor has laid down the crown.');
});
