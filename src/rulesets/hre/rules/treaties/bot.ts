// The random bot's dealings: anything that the rules allow, however foolish.
import type { Dice } from '../../../../dice/dice';
import { challenge, whyCannotFight } from '../battle/opening';
import { battleOfSeat } from '../hands';
import type { HreCommand, HrePosition, Player } from '../state';
import { type Givable, possibleTerms } from './choices';
import { acceptTreaty, dealFrom, dropOffer, offerTreaty, openOffers, whyCannotAgree } from './offers';
import { aidAlly, proclaim, proclamationsLeft, whyCannotAid } from './public-acts';
import { isParty, LONGEST_TRUCE, MOST_TERRITORIES, type Offer, type Terms } from './treaty';

function someOf({ territories, intrigues, envoy, contingent, votes }: Givable, dice: Dice): Terms {
  const maybe = <T>(values: T[]): T | undefined =>
    values.length > 0 && dice.roll(4, 'whim') === 1 ? dice.pick(values, 'term') : undefined;
  const lands = Math.min(territories.length, dice.roll(MOST_TERRITORIES + 1, 'lands') - 1);
  return {
    territories: dice.sample(territories, 'lands', lands),
    intrigue: maybe(intrigues),
    envoy: maybe([envoy]),
    contingent: maybe([contingent]),
    vote: maybe(votes),
  };
}

function offer(
  position: HrePosition,
  { seat }: Player,
  { seat: to }: Player,
  dice: Dice,
): HreCommand | undefined {
  if (openOffers(position).some((each) => each.from === seat && each.to === to)) return undefined;
  const possible = possibleTerms(position, seat, to);
  const truce = possible.truce && dice.roll(3, 'whim') === 1 ? dice.roll(LONGEST_TRUCE, 'truce') : undefined;
  const proposal = { to, give: someOf(possible.give, dice), take: someOf(possible.take, dice), truce };
  return whyCannotAgree(position, dealFrom(seat, proposal), seat) ? undefined : offerTreaty(proposal);
}

function answer(position: HrePosition, seat: string, open: Offer, dice: Dice): HreCommand | undefined {
  const { id, from } = open;
  if (dice.roll(from === seat ? 20 : 4, 'whim') === 1) return dropOffer({ id });
  if (from === seat || battleOfSeat(position, from) || whyCannotAgree(position, open, seat)) return undefined;
  return acceptTreaty({ id });
}

/** For a player outside a battle. Usually nothing. */
export function randomDealing(position: HrePosition, player: Player, dice: Dice): HreCommand | undefined {
  const open = openOffers(position).find((each) => isParty(each, player.seat));
  const answered = open && answer(position, player.seat, open, dice);
  const roll = dice.roll(200, 'whim');
  if (answered || roll > 16) return answered;
  const others = position.state.players.filter((each) => each !== player);
  const other = dice.pick(others, 'rival');
  if (roll === 1) return proclamationsLeft(player) > 0 ? proclaim({ text: 'Our cause is just.' }) : undefined;
  if (roll <= 6 && !whyCannotAid(position, player, other)) return aidAlly({ to: other.seat });
  if (roll <= 6 && whyCannotFight(position, [player, other])?.code === 'truce')
    return challenge({ opponent: other.seat, confirm: true });
  return roll > 6 ? offer(position, player, other, dice) : undefined;
}
