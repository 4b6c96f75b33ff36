import { capitalized } from '../../../engine/words';
import { MAX_BASE_ARMY, MAX_PRICE } from '../api/settings.dto';
import type { HreContext } from '../context';
import { viewCard } from '../public/cards';
import { viewAssembly } from '../rules/assemblies/assembly';
import { priceList } from '../rules/battle/spending';
import { BASE_ARMIES, describeUnits } from '../rules/battle/units';
import { viewBattle } from '../rules/battle/view';
import { cardOf, cardsOf, decksOf, isReserve } from '../rules/cards';
import { motionsOf } from '../rules/decks/card-rules';
import { pileOf } from '../rules/decks/pile';
import { battleOfSeat, holderOf } from '../rules/hands';
import { freePowers } from '../rules/set-up';
import { ARMY_SIZES, type Settings } from '../rules/settings';
import type { HrePosition } from '../rules/state';
import { type AtWar, MIN_PLAYERS, powerName } from '../rules/war';

export interface SelectOption {
  id: string;
  label: string;
}

const seatOption = (at: AtWar, id: string): SelectOption => ({ id, label: powerName(at, id) });

/** Every intrigue is listed, since which of them are in the pile is secret. */
export function drawableCards(position: HrePosition): SelectOption[] {
  const inPile = new Set([...pileOf(position, 'territory'), ...pileOf(position, 'mercenary')]);
  return [...cardsOf(position.material).values()]
    .filter(({ id, deck }) => deck === 'event' || deck === 'intrigue' || inPile.has(id))
    .map(({ id, deck }) => ({ id, label: `${viewCard(position, id).name} (${deck})` }))
    .sort((a, b) => a.label.localeCompare(b.label, 'en'));
}

/** The players who are in no battle. */
export function idleSeats(position: HrePosition): SelectOption[] {
  return position.state.players
    .filter(({ seat }) => !battleOfSeat(position, seat))
    .map(({ seat }) => seatOption(position, seat));
}

/** The context of the partial `hre/prices`. */
export function priceFields({ prices, armySize, baseArmy }: Settings): object {
  const armySizes = ARMY_SIZES.map((id) => ({
    id,
    label: capitalized(id),
    detail: describeUnits(BASE_ARMIES[id]),
  }));
  return {
    prices: priceList(prices),
    armySize,
    armySizes,
    baseArmy,
    maxPrice: MAX_PRICE,
    maxBaseArmy: MAX_BASE_ARMY,
  };
}

/** The context of the partial `hre/desk`. */
export function deskOf({ campaign }: HreContext): object {
  const { players, battles, assemblies, settings } = campaign.state;
  const idle = idleSeats(campaign);
  const territories = campaign.material.territories
    .filter((territory) => !isReserve(territory))
    .map(({ id, name }) => ({
      id,
      label: `${name} (${powerName(campaign, holderOf(campaign, id)?.seat ?? 'No holder')})`,
    }));
  return {
    idle,
    battles: battles.map((battle) => viewBattle(campaign, battle)),
    assemblies: assemblies.map((assembly) => viewAssembly(campaign, assembly)),
    motions: motionsOf(campaign).map((id) => cardOf(campaign, id)),
    decks: decksOf(campaign),
    cards: drawableCards(campaign),
    territories,
    destinations: [...idle, { id: 'pile', label: 'The pile' }],
    free: freePowers(campaign).map((id) => seatOption(campaign, id)),
    mayRetire: players.length > MIN_PLAYERS && idle.length > 0,
    armyList: priceFields(settings),
  };
}
