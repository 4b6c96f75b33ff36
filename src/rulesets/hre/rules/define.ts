import type { DataOf, EntryKind, Facts } from '../../../engine/entry-kind';
import type { EntryData, EntryType, LastArgument } from '../../../engine/entry-types';
import { defineStep, type StepKind, type StepRule } from '../../../engine/game';
import type { Shape } from '../../../engine/shapes';
import type { Material } from './cards';
import type { HreGame, HreState, SeatContext } from './state';
import type { Power } from './war';

export function hreStep<A>(
  kind: string,
  args: Shape<A>,
  rule: StepRule<HreState, Material, A>,
): StepKind<HreState, Material, A> {
  return defineStep(kind, args, rule);
}

type Place = { seat?: Power; battle?: string };

/** The arguments after an entry's type: its text, and the facts that its context does not give. */
type Rest<Data> = [text: string, ...LastArgument<Omit<Data, keyof Place>>];
type Context<Data> = Place & Pick<Data, keyof Data & keyof Place>;

function write(game: HreGame, { seat, battle }: Place, type: string, text: string, facts?: object): void {
  game.logUnchecked(type, text, { data: { seat, battle, ...facts } });
}

/** Adds a public entry to the chronicle. Pages and tools filter entries by its seat, battle and card. */
export function logEntry<K extends EntryType>(
  game: HreGame,
  context: Context<EntryData<K>>,
  type: K,
  ...[text, facts]: Rest<EntryData<K>>
): void {
  write(game, context, type, text, facts);
}

export interface CardEntry {
  type: string;
  kind: EntryKind;
}

/** Declares a kind of entry in a card's own file, and gives the function that logs it. List it in the card's `entries`. */
export function cardEntry<F extends Facts>(
  type: string,
  kind: EntryKind<F>,
): CardEntry & ((game: HreGame, context: Context<DataOf<F>>, ...rest: Rest<DataOf<F>>) => void) {
  const log = (game: HreGame, context: Place, text: string, facts?: object): void =>
    write(game, context, type, text, facts);
  return Object.assign(log, { type, kind });
}

/** The context of a player's action outside any battle. It rolls on that power's own dice stream. */
export function outsideBattle(seat: Power): SeatContext {
  return { seat, scope: `power-${seat}` };
}

/** Ends the agenda of a battle or a draw. Leaders drawn in it and not yet hired go back to the pile. */
export function closeScope(game: HreGame, scope: string): void {
  game.state.seekingService = game.state.seekingService.filter((each) => each.scope !== scope);
  game.close(scope);
}
