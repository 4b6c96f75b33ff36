import type { Command, Game, Position, Wait } from '../engine/game';
import { conflict } from '../engine/refusal';
import type { Campaign } from './campaign';

/** A long action, such as a roll of 100 dice, counts once for every so many characters that it stores. */
const CHARACTERS_PER_ACTION = 512;

/** One command, with the campaign before it and the waits that it left. */
export interface Action {
  before: Campaign;
  command: Command;
  game: Game;
  waits: Wait[];
}

function amendsReport(before: Position, { name, input }: Command): boolean {
  if (name !== 'report-result') return false;
  const { battle } = input as { battle: string };
  return before.ruleset.battles.open(before).some(({ id, result }) => id === battle && result !== null);
}

/** Amending a report also ends a wait, but is not free: two sides could amend in turn for ever. */
function wasAwaited({ before, command, waits }: Action): boolean {
  const endsWait = Object.keys(before.waiting).some((id) => !waits.some((wait) => wait.id === id));
  return endsWait && !amendsReport(before, command);
}

/** Rolling a season back, or restoring it once deleted. */
function goesBack({ game }: Action): boolean {
  return game.entries.some(({ type }) => type === 'rollback' || type === 'restored');
}

/**
 * Limits what each member can add to a campaign, since every command is kept. What the campaign was waiting
 * for is free, so it can always be played to its end, and nobody can use up a rival's allowance with offers.
 */
export class Allowance {
  /** A limit of 0 means no limit. */
  constructor(private readonly limit: number) {}

  /** What each member has spent once this action is counted. Refuses it if that is too much. */
  charge(action: Action): Campaign['spent'] {
    const { before, command, game } = action;
    const seat = game.snapshot.seats.find(({ id }) => id === game.actor.seat);
    const isOwn = seat !== undefined && game.actor.by === 'player' && !wasAwaited(action);
    // Someone who plays alone can roll back and play it all again, so every command of that season counts.
    const { solo } = before.options;
    if (!isOwn && !solo) return before.spent;
    // The key includes the player's name, so that a seat's next holder starts from zero.
    const member = solo ? 'solo' : `${seat!.id} ${seat!.name}`;
    const cost = Math.ceil(JSON.stringify([command.input, game.entries]).length / CHARACTERS_PER_ACTION);
    const spent = (before.spent[member] ?? 0) + cost;
    if (this.limit > 0 && spent > this.limit && (isOwn || goesBack(action))) {
      throw conflict(
        'allowance-spent',
        `You have used your ${this.limit.toLocaleString('en')} actions in this campaign. You can still answer whatever it waits for. For anything else, ask the organizer to act for you or to raise the limit.`,
      );
    }
    return { ...before.spent, [member]: spent };
  }
}
