import { defineCommand } from '../../../../engine/game';
import { conflict, illegal, requireOneOf } from '../../../../engine/refusal';
import { capitalized } from '../../../../engine/words';
import { warHas } from '../cards';
import { motionsOf } from '../decks/card-rules';
import { calendarInterval } from '../season-size';
import type { Assembly, HreGame, HrePosition, Motion } from '../state';
import { pluralOf, withArticle } from '../war';
import { convene, nameOf, scopeOf } from './assembly';
import { dietVote } from './diet';
import { stand } from './election';

/** How many assemblies the organizer may have waiting at once. */
const MAX_QUEUE = 20;

function call(game: HreGame, motion: Motion | null, cause: string): string {
  const number = ++game.state.numbered.assembly;
  const assembly: Assembly = { number, motion, voters: null, candidates: [], ballots: [] };
  game.state.assemblies.push(assembly);
  const business = motion ? dietVote({ number, motion }) : stand({ number });
  game.schedule(scopeOf(assembly), [convene({ number }), business]);
  const text = `${cause} ${capitalized(withArticle(nameOf(game, assembly)))} is called.`.trimStart();
  game.log('assembly-called', text, { data: { assembly: String(number), motion } });
  return String(number);
}

export function callDiet(game: HreGame, motion: Motion, cause = ''): string {
  return call(game, motion, cause);
}

/** Rule 7.3: the throne is empty until it is over. */
export function callElection(game: HreGame, cause: string): string {
  game.state.emperor = null;
  return call(game, null, cause);
}

function electionIsCalled({ state }: HrePosition): boolean {
  return state.assemblies.some((assembly) => assembly.motion === null);
}

/** Rule 6: an empty throne calls no second election. */
export function emperorDies(game: HreGame, cause = `The ${game.material.words.ruler} is dead.`): void {
  if (electionIsCalled(game))
    game.log('throne-empty', 'The throne is empty, and an election has been called already.');
  else callElection(game, game.state.emperor ? cause : 'The throne is empty.');
}

/** Rule 7.7. Each assembly is picked at random when it falls due, so no secret order has to be stored. */
export function followCalendar(game: HreGame): void {
  const { state } = game;
  if (
    !state.settings.calendar ||
    state.ending ||
    state.battlesFinished % calendarInterval(state.playersAtStart) !== 0
  )
    return;
  const due = state.calendar.length > 0 ? state.calendar : [...motionsOf(game), null];
  const next = game.dice('calendar').pick(due, 'calendar');
  state.calendar = due.filter((each) => each !== next);
  if (next) callDiet(game, next, 'The calendar turns.');
  else emperorDies(game, `The calendar turns, and the ${game.material.words.ruler} is dead.`);
}

/** Rule 15.4. */
function requireElectors(position: HrePosition): void {
  if (!warHas(position).electors)
    throw illegal('not-in-this-war', `Nobody has a vote in ${position.material.words.title}.`, '15.4');
}

/** Rule 7.2: the organizer may call any assembly. */
export const summonDiet = defineCommand('call-diet', (game: HreGame, { motion }: { motion: Motion }) => {
  requireElectors(game);
  requireOneOf('motion', motion, motionsOf(game));
  if (game.state.assemblies.length >= MAX_QUEUE) {
    throw conflict('too-many-assemblies', `${MAX_QUEUE} assemblies are waiting already. Let them sit first.`);
  }
  return callDiet(game, motion, `The organizer summons the ${pluralOf(game.material.words.elector)}.`);
});

export const summonElection = defineCommand('call-election', (game: HreGame, _input: void) => {
  requireElectors(game);
  if (electionIsCalled(game)) throw conflict('throne-empty', 'An election has been called already.', '6');
  return callElection(
    game,
    `The organizer declares the ${game.state.emperor ? `${game.material.words.ruler} dead` : 'throne empty'}.`,
  );
});
