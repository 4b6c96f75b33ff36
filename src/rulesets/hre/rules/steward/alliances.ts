import { playerOf } from '../hands';
import { enterAlliance, playersIn } from '../politics/alliances';
import type { HreCommand } from '../state';
import { campOf, type Power } from '../war';
import { isMachine } from './pace';
import type { SeatView } from './view';

/** A machine power admits its own camp, until the alliance has half the powers: allies cannot fight each other (9.2). */
export function wouldAdmit(view: SeatView, sponsor: Power, petitioner: Power): boolean {
  const members = playersIn(view, playerOf(view, sponsor).alliance!);
  return (
    campOf(view, petitioner) === campOf(view, sponsor) && members.length + 1 <= view.state.players.length / 2
  );
}

/**
 * Before the first battle it founds its camp's alliance, or asks a machine power in it that will say yes. It never asks
 * a member, since it would not remember a refusal.
 */
export function seekAllies(view: SeatView): HreCommand | undefined {
  const { state, seat, material } = view;
  const camp = campOf(view, seat);
  if (!state.settings.alliances || state.numbered.challenge + state.numbered.battle > 0) return undefined;
  if (camp === null || playerOf(view, seat).alliance || state.petitions.length > 0) return undefined;
  // One that is open to all may still be named after a camp.
  const alliance = material.words.alliances.find((each) =>
    each.camp ? each.camp === camp : each.id.includes(camp),
  )?.id;
  if (!alliance) return undefined;
  const members = playersIn(view, alliance).map((player) => player.seat);
  if (members.length === 0) return enterAlliance({ alliance });
  const sponsor = members.find((member) => isMachine(view, member) && wouldAdmit(view, member, seat));
  return sponsor ? enterAlliance({ alliance, sponsor }) : undefined;
}
