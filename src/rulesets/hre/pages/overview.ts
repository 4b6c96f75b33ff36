import type { ArchiveService } from '../../../campaigns/archive.service';
import { stewardOf } from '../../../campaigns/steward-seats';
import { decisionsOf, holdUpOf, viewWaits } from '../../../campaigns/waiting';
import type { HreContext } from '../context';
import { houseRulesOf } from '../public/house-rules';
import { viewHand } from '../public/hands';
import { assassinationRisks, envoyRisks } from '../public/odds';
import { viewAlliances, viewStandings } from '../public/powers';
import { viewAssembly } from '../rules/assemblies/assembly';
import { battlesLeft, challengeBetween, whyCannotFight } from '../rules/battle/opening';
import { matchUp } from '../rules/battle/strengths';
import { viewBattle } from '../rules/battle/view';
import { battleOfSeat, battlesFought, findPlayer, playerOf } from '../rules/hands';
import type { HrePosition, Player } from '../rules/state';
import { perfidyWarning } from '../rules/treaties/promises';
import { choicesOf } from './choices';
import { bondsOf, canvassOf, negotiatorOf, offersReceived } from './diplomacy';
import { scoreChart } from './score-chart';

function rivalsOf(position: HrePosition, player: Player): object[] {
  if (battlesLeft(position) <= 0) return [];
  const rivals = position.state.players
    .filter((rival) => rival !== player)
    .map((rival) => {
      const challenge = challengeBetween(position, player, rival);
      const [own, theirs] = matchUp(position, player.seat, rival.seat);
      const refusal = whyCannotFight(position, [player, rival]);
      return {
        seat: rival.seat,
        own,
        theirs,
        whyCannotFight: refusal?.message,
        perfidy: refusal?.code === 'truce' && perfidyWarning(position, 'A challenge', rival.seat),
        challenged: challenge?.challenger === player.seat && challenge.number,
        challenging: challenge?.challenger === rival.seat,
      };
    });
  const gap = ({ own, theirs }: (typeof rivals)[number]): number =>
    Math.abs(own.troopPoints - theirs.troopPoints);
  // Of those who are here and can be challenged, the nearest to the player in troop points.
  const [closest] = rivals
    .filter(({ whyCannotFight, challenged, challenging }) => !whyCannotFight && !challenged && !challenging)
    .filter(({ seat }) => stewardOf(position, seat) !== 'away')
    .sort((a, b) => gap(a) - gap(b));
  return rivals.map((rival) => ({ ...rival, closest: rival === closest }));
}

/** What a player may do outside a battle. */
function actionsOf(position: HrePosition, player: Player): object {
  const { seat, envoy, alliance } = player;
  return {
    rivals: rivalsOf(position, player),
    fought: battlesFought(player),
    battlesEach: position.state.settings.battlesEach,
    destinations: (envoy ? envoyRisks(position, seat) : [])
      .filter((risk) => risk.chances > 0)
      .map((risk) => ({
        id: risk.id,
        label: `${risk.name}: ${risk.chances} in 6, for ${risk.gain}`,
      })),
    leaders: assassinationRisks(position, seat),
    alliances: viewAlliances(position),
    alliance,
    petition: position.state.petitions.find((each) => each.seat === seat),
  };
}

/** When the rivals who are in a battle will be free again. */
function holdUpsOf({ campaign }: HreContext): { battle: string; text: string }[] {
  const { battles } = campaign.state;
  const waits = battles.length > 0 ? viewWaits(campaign) : [];
  return battles.map(({ id }) => ({ battle: id, text: holdUpOf(campaign, id, waits) }));
}

const AWAITING_THE_DEAL = {
  text: 'The powers are choosing in turn what they keep from the last season. Battles begin once the hands are dealt.',
  href: '/rules#honours',
  label: 'How inheritance works',
};

export function overviewOf(ctx: HreContext): object {
  const { campaign, viewer } = ctx;
  const { emperor, ban, ending, battlesFinished, settings, battles, assemblies, heirs } = campaign.state;
  const standings = viewStandings(campaign);
  if (campaign.snapshot.status === 'finished') return { peace: { emperor, battlesFinished, standings } };
  const { battleLimit, targetScore } = settings;
  const player = findPlayer(campaign, viewer.seat ?? '');
  const ownBattle = player && battleOfSeat(campaign, player.seat);
  return {
    empire: { emperor, ban, ending, battlesFinished, battleLimit, targetScore },
    houseRules: houseRulesOf(campaign.material),
    choices: choicesOf(ctx),
    mayTreat: !!negotiatorOf(ctx),
    offers: offersReceived(ctx),
    canvass: canvassOf(ctx),
    cardsHeld: player && viewHand(campaign, player, viewer).cards.length,
    actions: player && !ownBattle && !heirs && { ...actionsOf(campaign, player), holdUps: holdUpsOf(ctx) },
    callToAction: heirs && decisionsOf(campaign, viewer.seat, viewer).length === 0 && AWAITING_THE_DEAL,
    battles: battles.filter((battle) => battle !== ownBattle).map((battle) => viewBattle(campaign, battle)),
    assemblies: assemblies.map((assembly) => viewAssembly(campaign, assembly)),
    standings,
  };
}

export async function rankingOf(ctx: HreContext, archive: ArchiveService): Promise<object> {
  const { campaign, viewer } = ctx;
  return {
    standings: viewStandings(campaign).map((standing) => ({
      ...standing,
      hand: viewHand(campaign, playerOf(campaign, standing.seat), viewer),
    })),
    alliances: viewAlliances(campaign).filter(({ members }) => members.length > 0),
    bonds: bondsOf(ctx),
    chart: await scoreChart(archive, campaign),
  };
}
