// Rule 17.3: what a power keeps from the last season.
import { z } from 'zod';
import { isReserve, type Material, territoryOf } from './cards';
import { territoriesInPile } from './decks/pile';
import { hreStep, logEntry } from './define';
import { leavesEvenHand } from './even-deal';
import { findPlayer, gain, mayHold, playerOf } from './hands';
import { choiceOf, chooseCard, territoryOptions } from './questions';
import type { Heir, HrePosition } from './state';
import { Power, powerName } from './war';
import { standingsOf } from './winning/score';

/** The powers of a finished season with their lands, the last-placed first. */
export function heirsOf(position: HrePosition): Heir[] {
  return standingsOf(position)
    .toReversed()
    .map(({ id }) => ({ seat: id, territories: playerOf(position, id).territories }));
}

/** The next season may have other powers, or other cards. */
export function heirsAmong(heirs: Heir[], powers: Power[], { territories }: Material): Heir[] {
  const isLand = (id: string): boolean => territories.some((each) => each.id === id && !isReserve(each));
  return heirs
    .filter(({ seat }) => powers.includes(seat))
    .map(({ seat, territories }) => ({ seat, territories: territories.filter(isLand) }));
}

export const inherit = hreStep('inherit', z.object({ seat: Power }), {
  ask(position, { seat }) {
    const { heirs } = position.state;
    const held = findPlayer(position, seat) && heirs?.find((heir) => heir.seat === seat)?.territories;
    const lands = territoriesInPile(position).filter(
      (land) => held?.includes(land.id) && mayHold(position, seat, land),
    );
    const fitting = lands.filter((land) => leavesEvenHand(position, seat, land));
    const tooRich =
      fitting.length < lands.length ? ' A land that is too rich for such a hand is not offered.' : '';
    const note = `The rest of your hand is then dealt, so that all hands are of about equal worth.${tooRich}`;
    const asked = { seat, kind: 'inherit', prompt: 'Keep one territory from the last season.', note };
    return chooseCard(asked, territoryOptions(position, fitting), 'most');
  },

  run(game, { seat }, answers) {
    const card = choiceOf(answers, seat);
    if (!card) return;
    gain(game, seat, card);
    const text = `${powerName(game, seat)} keeps ${territoryOf(game, card).name} from the last season.`;
    logEntry(game, { seat }, 'inherited', text, { card });
  },
});
