import { defineStep, type StepKind, type StepRule } from '../../../engine/step';
import type { Material } from './cards';
import type { Power } from './powers';
import type { HreGame, HreState, Occasion } from './state';

export function hreStep<A>(
  kind: string,
  rule: StepRule<HreState, Material, A>,
): StepKind<HreState, Material, A> {
  return defineStep(kind, rule);
}

/** Logs what befell a player, with the facts by which pages and tools find the entry. */
export function tell(
  game: HreGame,
  { seat, battle }: { seat?: Power; battle?: string },
  type: string,
  text: string,
  card?: string,
): void {
  game.log(type, text, { data: { seat, battle, card } });
}

/** What a power does on its own account, outside any battle. */
export function ownAffair(seat: Power): Occasion {
  return { seat, scope: `power-${seat}` };
}

/** Closes a battle's or a draw's scope. Leaders who still sought service there are back in the pile. */
export function closeScope(game: HreGame, scope: string): void {
  game.state.seekingService = game.state.seekingService.filter((each) => each.scope !== scope);
  game.close(scope);
}
