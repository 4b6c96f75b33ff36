import { conflict, illegal } from '../../../engine/refusal';
import { isReserve, type Territory, territoryOf } from './cards';
import type { Battle, HreGame, HrePosition, Player } from './state';
import { type AtWar, campOf, faithOf, isPower, type Power, powerName, type Religion, RULER } from './war';

export function findPlayer({ state }: HrePosition, seat: string): Player | undefined {
  return state.players.find((player) => player.seat === seat);
}

/** `field` is where a form shows the refusal, when the seat came from a request. */
export function playerOf(position: HrePosition, seat: string, field?: string): Player {
  const player = findPlayer(position, seat);
  if (player) return player;
  const name = isPower(position, seat) ? powerName(position, seat) : `"${seat}"`;
  throw illegal('seat-not-playing', `Nobody plays ${name} in this campaign.`, undefined, field);
}

export function battlesFought({ record }: Player): number {
  return record.won + record.drawn + record.lost;
}

export function battleOfSeat({ state }: HrePosition, seat: string): Battle | undefined {
  return state.battles.find((battle) => battle.attacker === seat || battle.defender === seat);
}

export function playerOutsideBattle(
  position: HrePosition,
  seat: string,
  rule?: string,
  field?: string,
): Player {
  const player = playerOf(position, seat, field);
  const battle = battleOfSeat(position, seat);
  if (battle)
    throw conflict('in-battle', `${powerName(position, seat)} must first finish battle ${battle.id}.`, rule);
  return player;
}

export function territoriesOf(position: HrePosition, seat: Power): Territory[] {
  return playerOf(position, seat).territories.map((id) => territoryOf(position, id));
}

export function holderOf({ state }: HrePosition, territory: string): Player | undefined {
  return state.players.find((player) => player.territories.includes(territory));
}

export function influencerOf({ state }: HrePosition, territory: string): Player | undefined {
  return state.players.find((player) => player.influence.includes(territory));
}

export function isFief(player: Player, territory: string): boolean {
  return player.contracts.some((contract) => contract.fiefs.includes(territory));
}

/** Rule 8.1: a player's territories that are not fiefs. */
export function nonFiefsOf(position: HrePosition, seat: Power): Territory[] {
  const player = playerOf(position, seat);
  return player.territories.filter((id) => !isFief(player, id)).map((id) => territoryOf(position, id));
}

/** Rules 2.4 and 8.1: the territories that a player can lose, which are all but reserves and fiefs. */
export function losableTerritories(position: HrePosition, seat: Power): Territory[] {
  return nonFiefsOf(position, seat).filter((territory) => !isReserve(territory));
}

/** Rule 2.7. */
export function mayHold(at: AtWar, seat: Power, { tags }: Territory): boolean {
  return !tags.some((tag) => tag.startsWith('never-') && tag === `never-${campOf(at, seat)}`);
}

export function religionsOf({ state }: HrePosition, territory: Territory): Religion[] {
  const conversion = state.conversions.find((each) => each.territory === territory.id);
  return conversion ? [conversion.religion] : territory.religions;
}

/** Rule 7.4: an elector votes by `votesAs`, if its card has one, until it is converted. */
export function votingReligionsOf(position: HrePosition, elector: Territory): Religion[] {
  return religionsOf(position, elector.votesAs ? { ...elector, religions: [elector.votesAs] } : elector);
}

/** Rule 2.4: the troop value that a card has in this campaign. */
export function troopValueOf({ state }: HrePosition, territory: Territory): number {
  return isReserve(territory) && state.settings.halfReserves
    ? Math.ceil(territory.value / 2)
    : territory.value;
}

/** Rule 1.2. */
export function sharesReligion(position: HrePosition, territory: Territory, seat: Power): boolean {
  return religionsOf(position, territory).includes(faithOf(position, seat));
}

/** Whether an entry of a card's `pro`, `anti` or `leansTo` covers this power: by name, by camp or as the ruler. */
export function leaningCovers(position: HrePosition, leaning: string | null, seat: Power): boolean {
  if (leaning === null) return false;
  return (
    leaning === seat ||
    leaning === campOf(position, seat) ||
    (leaning === RULER && position.state.emperor === seat)
  );
}

/** Takes a territory out of whichever hand has it. Unless someone then gains it, it is in the pile. */
export function release(game: HreGame, territory: string): void {
  const other = (id: string): boolean => id !== territory;
  for (const player of game.state.players) {
    player.territories = player.territories.filter(other);
    player.heldBack = player.heldBack.filter(other);
    for (const contract of player.contracts) contract.fiefs = contract.fiefs.filter(other);
  }
}

export function endInfluence(game: HreGame, territory: string): void {
  const player = influencerOf(game, territory);
  if (player) player.influence = player.influence.filter((id) => id !== territory);
}

/** Rule 9.1: influence ends when someone takes the card. */
export function gain(game: HreGame, seat: Power, territory: string): void {
  release(game, territory);
  endInfluence(game, territory);
  playerOf(game, seat).territories.push(territory);
}
