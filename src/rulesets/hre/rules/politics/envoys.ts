import { defineCommand } from '../../../../engine/game';
import { conflict, illegal } from '../../../../engine/refusal';
import type { Territory } from '../cards';
import { territoriesInPile } from '../decks/pile';
import { logEntry, outsideBattle } from '../define';
import {
  endInfluence,
  influencerOf,
  leaningCovers,
  mayHold,
  playerOf,
  playerOutsideBattle,
  sharesReligion,
} from '../hands';
import { namedCard } from '../organizer-draws';
import { type Odds, oddsOf } from '../questions';
import type { HreGame, HrePosition } from '../state';
import { type Power, powerName } from '../war';

/** Rules 2.7 and 9.1: a territory in the pile that the player could hold, and does not influence yet. */
export function envoyDestinations(position: HrePosition, seat: Power): Territory[] {
  const { influence } = playerOf(position, seat);
  return territoriesInPile(position).filter(
    (each) => mayHold(position, seat, each) && !influence.includes(each.id),
  );
}

/** Rule 9.1: a d6 and these must reach 5. */
export function envoyOdds(position: HrePosition, seat: Power, territory: Territory): Odds {
  const coversPlayer = (leanings: string[]): boolean =>
    leanings.some((leaning) => leaningCovers(position, leaning, seat));
  return oddsOf(5, [
    { reason: 'it shares your religion', value: sharesReligion(position, territory, seat) ? 1 : 0 },
    { reason: 'it is for you', value: coversPlayer(territory.pro) ? 1 : 0 },
    { reason: 'it is against you', value: coversPlayer(territory.anti) ? -1 : 0 },
    { reason: 'a rival influences it', value: influencerOf(position, territory.id) ? -1 : 0 },
    { reason: 'you targeted a sanctuary', value: playerOf(position, seat).brokeSanctuary ? -1 : 0 },
  ]);
}

export const sendEnvoy = defineCommand('send-envoy', (game: HreGame, input: { territory: string }) => {
  if (!game.state.settings.envoys)
    throw illegal('no-envoys', 'This campaign is played without envoys.', '9.1');
  const player = playerOutsideBattle(game, game.seat, '9.1');
  const { seat } = player;
  if (!player.envoy)
    throw conflict('no-envoy', 'You have no envoy. Finishing a battle gives you one.', '9.1');
  const { id, name } = namedCard(game, input.territory, 'territory');
  const territory = envoyDestinations(game, seat).find((each) => each.id === id);
  if (!territory) {
    const text = `${name} is not a territory in the pile that you could hold and do not influence yet.`;
    throw illegal('bad-destination', text, '9.1', 'territory');
  }
  const { needs } = envoyOdds(game, seat, territory);
  const roll = game.dice(outsideBattle(seat).scope).roll(6, 'envoy');
  const succeeded = roll >= needs;
  player.envoy = false;
  if (succeeded) {
    endInfluence(game, id);
    player.influence.push(id);
  }
  const outcome = succeeded ? 'wins it over' : 'is sent home';
  logEntry(
    game,
    player,
    'envoy',
    `${powerName(game, seat)}'s envoy to ${name} needs ${needs} or more, and ${outcome}.`,
    { card: id, succeeded, needs },
  );
  return { roll, succeeded };
});
