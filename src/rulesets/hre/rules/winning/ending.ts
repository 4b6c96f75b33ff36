import type { EntryData } from '../../../../engine/entry-types';
import { conflict } from '../../../../engine/refusal';
import { countOf, listOf } from '../../../../engine/words';
import type { HreGame, HrePosition } from '../state';
import { closeDiplomacy } from '../treaties/promises';
import { powerName } from '../war';
import { scoreOf, standingsOf } from './score';

function hasOpenBusiness({ state }: HrePosition): boolean {
  return state.battles.length + state.assemblies.length + state.draws.length > 0;
}

export function beginEnd(game: HreGame, why: string, data: EntryData<'ending'>): void {
  game.state.ending = true;
  game.log('ending', hasOpenBusiness(game) ? `${why} What is under way is finished first.` : why, { data });
}

/** Rule 10.2: after each finished battle. */
export function checkEnd(game: HreGame): void {
  const { ending, settings, players, battlesFinished } = game.state;
  const { targetScore, battleLimit } = settings;
  if (ending) return;
  const first = targetScore !== null && players.find((player) => scoreOf(game, player) >= targetScore);
  if (first)
    beginEnd(game, `${powerName(game, first.seat)} has reached the target score of ${targetScore}.`, {
      cause: 'target',
      seat: first.seat,
    });
  else if (battlesFinished >= battleLimit)
    beginEnd(game, 'The last battle has been fought.', { cause: 'last-battle' });
}

/** Rule 10.2: the organizer ends it. */
export function end(game: HreGame): void {
  if (game.state.ending) {
    const text = 'The campaign is already ending. Finish or cancel the open battles and assemblies.';
    throw conflict('campaign-ending', text, '10.2');
  }
  beginEnd(game, 'The organizer calls the peace.', { cause: 'organizer' });
}

/** Rule 10.3: what puts the leader ahead of a runner-up on the same score. */
export function tieBreak(position: HrePosition): string | undefined {
  const standings = standingsOf(position);
  const [first, next] = [standings[0]!, standings.find(({ leading }) => !leading)];
  if (next?.score !== first.score) return undefined;
  return next.territories === first.territories ? 'battles won' : 'territories held';
}

/** Rules 10.2 and 10.3: open battles and assemblies finish first. */
export function finishIfOver(game: HreGame): void {
  if (!game.state.ending || hasOpenBusiness(game)) return;
  const standings = standingsOf(game);
  const winners = standings.filter((standing) => standing.leading);
  const verb = winners.length > 1 ? 'share the victory' : 'wins the campaign';
  const data = { winners: winners.map(({ id }) => id), score: winners[0]!.score, tieBreak: tieBreak(game) };
  const ahead = data.tieBreak ? `, ahead of ${standings[winners.length]!.name} on ${data.tieBreak}` : '';
  const text = `${listOf(winners.map(({ name }) => name))} ${verb} with ${countOf(data.score, 'point')}${ahead}.`;
  game.log('campaign-finished', text, { data });
  game.state.petitions = [];
  closeDiplomacy(game);
  game.finish();
}
