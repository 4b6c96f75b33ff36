import { z } from 'zod';
import type { ArchiveService } from '../../../campaigns/archive.service';
import { notFound } from '../../../engine/refusal';
import { decimal, flag, type Of, shape, text } from '../../../engine/shapes';
import type { HreContext } from '../context';
import { Garrison, STARTING_ARMIES } from '../material';
import { type AssemblyView, viewAssembly } from '../rules/assemblies/assembly';
import { nameCard, Named, warHas } from '../rules/cards';
import { leaderOf } from '../rules/decks/mercenaries/leaders';
import { findPlayer } from '../rules/hands';
import { playersIn } from '../rules/politics/alliances';
import { type HrePosition, Player } from '../rules/state';
import { firstTurnOf } from '../rules/thirty-years-war/start-of-1618';
import { THE_SIX } from '../rules/thirty-years-war/war';
import {
  Alliance,
  allianceIds,
  allianceName,
  faithOf,
  isPower,
  Power,
  powerName,
  Religion,
} from '../rules/war';
import { HreStanding, scoreOf, type ScorePoint, scoresNow, standingsOf } from '../rules/winning/score';

export const PowerView = shape('HrePowerDto', {
  id: Power,
  name: text('Austria'),
  religion: Religion,
  player: text().nullable().describe("The member's name. Null if the power is free."),
  emperor: flag(),
  ...Player.pick({ alliance: true, envoy: true, firstTurn: true, record: true }).shape,
  territories: z.array(Named),
  influence: z.array(Named),
  heldBack: z.array(Named).describe('These join it after its first battle.'),
  leaders: z.array(Named.extend({ fiefs: z.array(Named) })),
  startingArmy: z.array(Garrison).describe("The board game's. It has no effect."),
});
export type PowerView = Of<typeof PowerView>;

export const AllianceView = shape('HreAllianceDto', {
  id: Alliance,
  name: text('Catholic League'),
  members: z.array(Power),
  applicants: z.array(Power).describe('Those who have asked to join.'),
  meanScore: decimal(9.5).nullable(),
});
export type AllianceView = Of<typeof AllianceView>;

export const StandingView = shape('HreStandingDto', {
  seat: Power,
  ...HreStanding.omit({ id: true }).shape,
  alliance: Alliance.nullable(),
});
export type StandingView = Of<typeof StandingView>;

export function viewPower(position: HrePosition, id: string): PowerView {
  if (!isPower(position, id)) throw notFound('unknown-seat', `There is no power "${id}".`);
  const player = findPlayer(position, id);
  const named = (ids: string[] = []): Named[] => ids.map((each) => nameCard(position, each));

  return {
    id,
    name: powerName(position, id),
    religion: faithOf(position, id),
    player: position.snapshot.seats.find((seat) => seat.id === id && !seat.retired)?.name ?? null,
    emperor: position.state.emperor === id,
    alliance: player?.alliance ?? null,
    envoy: player?.envoy ?? false,
    firstTurn: player ? firstTurnOf(position, player) : null,
    record: player?.record ?? { won: 0, drawn: 0, lost: 0 },
    territories: named(player?.territories),
    influence: named(player?.influence),
    heldBack: named(player?.heldBack),
    leaders: (player?.contracts ?? []).map(({ leader, fiefs }) => ({
      id: leader,
      name: leaderOf(position, leader).name,
      fiefs: named(fiefs),
    })),
    startingArmy: warHas(position).history && THE_SIX.includes(id) ? STARTING_ARMIES[id]! : [],
  };
}

/** Rule 9.2: with each alliance's mean score, to one decimal. */
export function viewAlliances(position: HrePosition): AllianceView[] {
  if (!position.state.settings.alliances) return [];
  return allianceIds(position).map((id) => {
    const allies = playersIn(position, id);
    const total = allies.reduce((sum, ally) => sum + scoreOf(position, ally), 0);
    return {
      id,
      name: allianceName(position, id),
      members: allies.map((ally) => ally.seat),
      applicants: position.state.petitions.filter(({ alliance }) => alliance === id).map(({ seat }) => seat),
      meanScore: allies.length > 0 ? Math.round((10 * total) / allies.length) / 10 : null,
    };
  });
}

export function viewStandings(position: HrePosition): StandingView[] {
  return standingsOf(position).map(({ id, ...standing }) => ({
    seat: id,
    ...standing,
    alliance: findPlayer(position, id)?.alliance ?? null,
  }));
}

type Campaign = HreContext['campaign'];

/** Past, sitting and queued, in the order called. */
export async function assembliesOf(
  archive: ArchiveService,
  campaign: Campaign,
  kind: 'diet' | 'election',
): Promise<AssemblyView[]> {
  const pending = campaign.state.assemblies.filter(({ motion }) => (motion ? 'diet' : 'election') === kind);
  const all = [
    ...(await archive.records(campaign, kind)),
    ...pending.map((assembly) => viewAssembly(campaign, assembly)),
  ];
  return all.sort((a, b) => Number(a.id) - Number(b.id));
}

/** The scores at the start and after each battle. The last point is brought up to date. */
export async function scoreHistory(archive: ArchiveService, campaign: Campaign): Promise<ScorePoint[]> {
  const points = await archive.records(campaign, 'scores');
  return [...points.slice(0, -1), scoresNow(campaign)];
}
