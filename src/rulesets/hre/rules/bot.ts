import type { Dice } from '../../../dice/dice';
import { confirmResult } from '../../../engine/battle-commands';
import { type BotOdds, DEFAULT_ODDS } from '../../../engine/bot-odds';
import { botAnswer, botReport, randomChoices } from '../../../engine/bots';
import type { BotCommand } from '../../../engine/game';
import type { Question } from '../../../engine/question';
import { ORGANIZER, player as asPlayer } from '../../../engine/seats';
import { combatants } from './battle/battle';
import {
  areAllies,
  arrangeBattle,
  battlesLeft,
  challenge,
  hasFoughtEnough,
  withdrawChallenge,
} from './battle/opening';
import { confirmersOf } from './battle/result';
import { troopPoints } from './battle/troops';
import type { Material } from './cards';
import { assassinate, dismiss } from './decks/mercenaries/leaders';
import { battleOfSeat, battlesFought } from './hands';
import { alliancesOpenTo, enterAlliance, leaveAlliance } from './politics/alliances';
import { envoyDestinations, sendEnvoy } from './politics/envoys';
import { drawAfterBattle } from './post-battle/draw';
import type { Battle, HreCommand, HrePosition, HreState, Player } from './state';
import { isMachine } from './steward/pace';
import { randomDealing } from './treaties/bot';
import { truceBetween } from './treaties/promises';

type HreBotCommand = BotCommand<HreState, Material>;

function oneIn(dice: Dice, sides: number): boolean {
  return dice.roll(sides, 'whim') === 1;
}

/** Mostly what a sensible player would do, and now and then anything legal. */
function choose(question: Question, dice: Dice): string[] {
  const { kind, promise } = question;
  if (promise && !oneIn(dice, 3)) return [promise.choice];
  if (kind === 'challenge') return oneIn(dice, 8) ? ['decline'] : ['accept'];
  if (kind === 'bribe') return oneIn(dice, 4) ? randomChoices(question, dice) : [];
  if (kind === 'field') return oneIn(dice, 2) ? randomChoices(question, dice) : question.default;
  // These defaults are the best card to take or the cheapest to give up; the others are to do nothing.
  const sensible = ['negate', 'take-territory', 'lose-territory', 'grant-fief', 'swap-give'].includes(kind);
  return sensible && !oneIn(dice, 4) ? question.default : randomChoices(question, dice);
}

function fight(position: HrePosition, battle: Battle, dice: Dice, odds: BotOdds): HreBotCommand {
  if (!battle.result) {
    const points = troopPoints(position, battle);
    const armies = {
      attacker: { id: battle.attacker, troopPoints: points.attacker },
      defender: { id: battle.defender, troopPoints: points.defender },
    };
    return botReport(asPlayer(dice.pick(combatants(battle), 'reporter')), battle.id, armies, dice, odds);
  }
  const [confirmer] = confirmersOf(position, battle);
  return confirmer
    ? { actor: asPlayer(confirmer), command: confirmResult({ battle: battle.id }) }
    : { actor: ORGANIZER, command: drawAfterBattle({ battle: battle.id }) };
}

/** What a player may do between battles, chosen at random; usually nothing. */
function actionBetweenBattles(position: HrePosition, player: Player, dice: Dice): HreCommand | undefined {
  const { settings, petitions, challenges } = position.state;
  const dealing = settings.treaties && randomDealing(position, player, dice);
  if (dealing) return dealing;
  const destinations = player.envoy ? envoyDestinations(position, player.seat) : [];
  if (destinations.length > 0) return sendEnvoy({ territory: dice.pick(destinations, 'destination').id });
  const roll = dice.roll(60, 'whim');
  const leader = player.contracts[0]?.leader;
  const issued = challenges.find((each) => each.challenger === player.seat);
  if (roll === 1 && leader) return dismiss({ leader });
  if (roll === 2 && leader) return assassinate({ leader });
  if (roll === 3 && issued) return withdrawChallenge({ id: String(issued.number) });
  if (roll < 58 || !settings.alliances) return undefined;
  const bound = player.alliance !== null || petitions.some((each) => each.seat === player.seat);
  if (bound) return leaveAlliance();
  const open = alliancesOpenTo(position, player.seat);
  return open.length > 0 ? enterAlliance({ alliance: dice.pick(open, 'alliance') }) : undefined;
}

/** Whoever has fought least looks for a battle. The organizer steps in only when nobody else can. */
function seekBattle(position: HrePosition, idle: Player[], dice: Dice): HreBotCommand | undefined {
  if (idle.length < 2 || battlesLeft(position) <= 0) return undefined;
  const fewest = Math.min(...idle.map(battlesFought));
  const seeker = dice.pick(
    idle.filter((each) => battlesFought(each) === fewest),
    'challenger',
  );
  const rivals = idle.filter(
    (each) => each !== seeker && !areAllies(each, seeker) && !truceBetween(position, each.seat, seeker.seat),
  );
  const fresh = rivals.filter((each) => !hasFoughtEnough(position, each));
  const actor = asPlayer(seeker.seat);
  if (fresh.length > 0) return { actor, command: challenge({ opponent: dice.pick(fresh, 'opponent').seat }) };
  if (position.state.battles.length > 0) return undefined;
  if (seeker.alliance) return { actor, command: leaveAlliance() };
  return {
    actor: ORGANIZER,
    command: arrangeBattle({ seats: [seeker.seat, dice.pick(rivals, 'opponent').seat] }),
  };
}

export function bot(position: HrePosition, dice: Dice, odds = DEFAULT_ODDS): HreBotCommand {
  const { players, battles } = position.state;
  const idle = players.filter((player) => !battleOfSeat(position, player.seat));
  const schemers = idle.filter(({ seat }) => !isMachine(position, seat));
  const acting = schemers.length > 0 ? dice.pick(schemers, 'schemer') : undefined;
  const command = acting && actionBetweenBattles(position, acting, dice);
  if (acting && command) return { actor: asPlayer(acting.seat), command };
  const answer = botAnswer(position, dice, choose);
  if (answer) return answer;
  const atTable = battles.find((battle) => battle.phase === 'battle');
  const opening = (!atTable || oneIn(dice, 3)) && seekBattle(position, idle, dice);
  return opening || fight(position, atTable!, dice, odds);
}
