import { defineCommand } from '../../../../engine/game';
import { conflict, illegal, requireOneOf } from '../../../../engine/refusal';
import { hreStep, logEntry } from '../define';
import { battleOfSeat, findPlayer, playerOf, playerOutsideBattle } from '../hands';
import { choiceOf, yesOrNo } from '../questions';
import { type HreGame, type HrePosition, Petition, type Player } from '../state';
import { type Alliance, allianceIds, allianceName, type AtWar, campOf, powerName } from '../war';

export function playersIn({ state }: HrePosition, alliance: Alliance): Player[] {
  return state.players.filter((player) => player.alliance === alliance);
}

/** Rule 9.2: those that admit this power's camp. */
export function alliancesOpenTo(at: AtWar, seat: string): Alliance[] {
  const open = at.material.words.alliances.filter(({ camp }) => !camp || camp === campOf(at, seat));
  return open.map(({ id }) => id);
}

function alliesOf(position: HrePosition, seat: string, alliance: Alliance): string[] {
  return playersIn(position, alliance).flatMap((ally) => (ally.seat === seat ? [] : ally.seat));
}

function scopeOf({ seat }: Petition): string {
  return `petition-${seat}`;
}

function close(
  game: HreGame,
  petition: Petition,
  type: `alliance-${'joined' | 'refused' | 'withdrawn' | 'lapsed'}`,
  outcome: string,
): void {
  game.state.petitions = game.state.petitions.filter((each) => each.seat !== petition.seat);
  game.close(scopeOf(petition));
  const text = `${powerName(game, petition.seat)}'s request to join the ${allianceName(game, petition.alliance)} ${outcome}.`;
  const { seat, alliance, sponsor } = petition;
  const allies = type === 'alliance-joined' ? alliesOf(game, seat, alliance) : undefined;
  logEntry(game, petition, type, text, { alliance, sponsor, ...(allies && { allies }) });
}

function actingPlayer(game: HreGame): Player {
  if (!game.state.settings.alliances) {
    throw illegal('no-alliances', 'This campaign is played without alliances.', '9.2');
  }
  return playerOutsideBattle(game, game.seat, '9.2');
}

export const admit = hreStep('admit', Petition, {
  ask(position, { seat, sponsor, alliance }) {
    const prompt = `Admit ${powerName(position, seat)} to the ${allianceName(position, alliance)}?`;
    return [
      yesOrNo(
        { seat: sponsor, kind: 'admit', prompt, note: 'Allies cannot fight each other.' },
        'Admit',
        'Refuse',
      ),
    ];
  },
  run(game, petition, answers) {
    if (choiceOf(answers, petition.sponsor) !== 'yes')
      return close(game, petition, 'alliance-refused', 'is refused');
    playerOf(game, petition.seat).alliance = petition.alliance;
    close(game, petition, 'alliance-joined', 'is granted');
  },
});

/** Rule 9.2: a player founds a free alliance, or asks one of its members for consent to join. */
export const enterAlliance = defineCommand(
  'enter-alliance',
  (game: HreGame, { alliance, sponsor }: { alliance: Alliance; sponsor?: string }): 'founded' | 'asked' => {
    const player = actingPlayer(game);
    const { seat } = player;
    requireOneOf('alliance', alliance, allianceIds(game));
    const name = allianceName(game, alliance);
    if (!alliancesOpenTo(game, seat).includes(alliance))
      throw illegal('wrong-camp', `The ${name} is for the powers of another camp.`, '9.2', 'alliance');
    if (player.alliance)
      throw conflict('already-allied', `You are in the ${allianceName(game, player.alliance)}.`, '9.2');
    if (game.state.petitions.some((each) => each.seat === seat)) {
      throw conflict('already-asked', 'Your last request to join has not been answered yet.', '9.2');
    }
    const ally = playersIn(game, alliance).find((each) => !sponsor || each.seat === sponsor);
    if (!ally && sponsor)
      throw illegal('not-a-member', `"${sponsor}" is not in the ${name}.`, '9.2', 'sponsor');
    if (!ally) {
      player.alliance = alliance;
      logEntry(game, player, 'alliance-founded', `${powerName(game, seat)} founds the ${name}.`, {
        alliance,
      });
      return 'founded';
    }
    const petition = { seat, sponsor: ally.seat, alliance };
    game.state.petitions.push(petition);
    game.schedule(scopeOf(petition), [admit(petition)]);
    logEntry(
      game,
      player,
      'alliance-asked',
      `${powerName(game, seat)} asks ${powerName(game, ally.seat)} for a place in the ${name}.`,
      { alliance, sponsor: ally.seat },
    );
    return 'asked';
  },
);

/** Rule 9.2. It also takes back a request to join. */
export const leaveAlliance = defineCommand('leave-alliance', (game: HreGame, _input: void) => {
  const player = actingPlayer(game);
  const petition = game.state.petitions.find((each) => each.seat === player.seat);
  if (petition) return close(game, petition, 'alliance-withdrawn', 'is withdrawn');
  if (!player.alliance) throw conflict('not-allied', 'You are in no alliance.', '9.2');
  logEntry(
    game,
    player,
    'alliance-left',
    `${powerName(game, player.seat)} leaves the ${allianceName(game, player.alliance)}.`,
    { alliance: player.alliance, allies: alliesOf(game, player.seat, player.alliance) },
  );
  player.alliance = null;
});

/** A request lapses when its maker goes to war or retires, or its sponsor is no longer a member. */
export function lapsePetitions(game: HreGame): void {
  for (const petition of game.state.petitions) {
    const { seat, sponsor, alliance } = petition;
    const stands =
      findPlayer(game, seat) && !battleOfSeat(game, seat) && findPlayer(game, sponsor)?.alliance === alliance;
    if (!stands) close(game, petition, 'alliance-lapsed', 'lapses');
  }
}
