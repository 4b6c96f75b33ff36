import { Injectable, Logger } from '@nestjs/common';
import { MembersService } from '../access/members.service';
import { BattleOutcomeService } from '../battle-outcome/battle-outcome.service';
import type { CampaignEdit } from '../campaigns/campaign-edit';
import { deputiesOf } from '../campaigns/deputies';
import { commandersOf, membersOf } from '../campaigns/people';
import { fightersOf, isBetweenMachines, isUncommanded, stewardOf } from '../campaigns/steward-seats';
import { DiceService } from '../dice/dice.service';
import { confirmResult } from '../engine/battle-commands';
import type { BattleView } from '../engine/battles';
import { addEntry } from '../engine/commands';
import { type Decision, isAnswered, openDecisions } from '../engine/decisions';
import { seatTitle } from '../engine/game';
import { otherSide, SIDES } from '../engine/outcome';
import { Refusal } from '../engine/refusal';
import type { Actor, Seat } from '../engine/seats';
import { stewardMove } from '../engine/steward';
import { applyDefault } from '../engine/waits';
import { SeatingService } from '../seating/seating.service';

/** All the stewards' moves that follow from one thing that a person did. */
export interface Round {
  campaignId: string;
  moves: number;
  /** The seats, battles and waits whose move has failed. They are not tried again in this round. */
  failed: Set<string>;
  /** By seat, the member whom its challenger has named to stand in. */
  offered: Map<string, string>;
}

function steward(seat: string | null): Actor {
  return { by: 'steward', seat };
}

/** Finds and plays the next move of a stored campaign's stewards. */
@Injectable()
export class StewardMoves {
  private readonly logger = new Logger('Stewards');

  constructor(
    private readonly dice: DiceService,
    private readonly members: MembersService,
    private readonly outcomes: BattleOutcomeService,
    private readonly seating: SeatingService,
  ) {}

  /** False if they have nothing to do. */
  async playNext(edit: CampaignEdit, round: Round): Promise<boolean> {
    const { campaign } = edit;
    if (campaign.snapshot.status === 'finished') return false;
    for (const battle of campaign.ruleset.battles.open(campaign)) {
      if ((await this.nameStandIn(edit, round, battle)) || this.settle(edit, round, battle)) return true;
    }
    const { seats } = campaign.snapshot;
    // With every member away, stewards only see open battles through. Otherwise they would play the war to its end.
    const isDeserted = seats.every(({ steward, retired }) => steward ?? retired);
    const open = openDecisions(campaign)
      .filter((each) => !isAnswered(each) && (!isDeserted || each.question.battle))
      .filter(({ question }) => deputiesOf(campaign, question.seat, question.battle).length === 0);
    // After a failure they only answer, or one could challenge for ever a rival that declines by default.
    const onlyAnswer = isDeserted || round.failed.size > 0;
    return seats.some((seat) => {
      const own = open.filter(({ question }) => question.seat === seat.id);
      return seat.steward && (own.length > 0 || !onlyAnswer) && this.playSeat(edit, round, seat, own);
    });
  }

  /** Who is ready to command the seat against these rivals. Nobody commands both sides. */
  private standInFor(
    { campaign, transaction }: CampaignEdit,
    round: Round,
    seat: string,
    rivals: string[],
  ): string | undefined {
    const standing = stewardOf(campaign, seat) === 'away' ? campaign.people.standIns?.[seat]?.[0] : undefined;
    const id = round.offered.get(seat) ?? standing;
    if (id === undefined || membersOf(campaign.people, rivals).includes(id)) return undefined;
    return this.members.find(id, transaction)?.removedAt === null ? id : undefined;
  }

  private async nameStandIn(edit: CampaignEdit, round: Round, battle: BattleView): Promise<boolean> {
    const { campaign } = edit;
    for (const side of SIDES.filter((each) => !battle.result && isUncommanded(campaign, battle, each))) {
      const other = otherSide(side);
      const [standIn] = fightersOf(campaign, battle, side)
        .flatMap((seat) => this.standInFor(edit, round, seat, battle.seats[other]) ?? [])
        .filter((id) => !commandersOf(campaign, battle, other).includes(id));
      if (!standIn) continue;
      await this.seating.nameCommanders(edit, steward(null), battle, side, [standIn]);
      return true;
    }
    return false;
  }

  /** Machines fight each other by dice, and a report stands if nobody could dispute it. */
  private settle(edit: CampaignEdit, round: Round, battle: BattleView): boolean {
    const { campaign } = edit;
    const { id, phase, result, confirmers } = battle;
    if (phase !== 'battle') return false;
    const isOwnAffair = isBetweenMachines(campaign, battle);
    const mustConfirm = SIDES.filter((side) => battle.seats[side].some((seat) => confirmers.includes(seat)));
    const isUndisputed =
      confirmers.length > 0 && mustConfirm.every((side) => isUncommanded(campaign, battle, side));
    if (!isOwnAffair && !isUndisputed) return false;
    const [seat, command] = result
      ? [confirmers[0], confirmResult({ battle: id })]
      : [fightersOf(campaign, battle, 'attacker')[0], this.outcomes.fight(id)];
    return this.attempt(round, `battle ${id}`, () => edit.play<unknown>(steward(seat ?? null), command));
  }

  private playSeat(edit: CampaignEdit, round: Round, seat: Seat, own: Decision[]): boolean {
    const { campaign } = edit;
    if (round.failed.has(seat.id))
      return own.some(({ id }) =>
        this.attempt(round, id, () => edit.play(steward(null), applyDefault({ wait: id }))),
      );
    try {
      const rivals = own.flatMap(({ question }) => question.rival ?? []);
      const standIns = this.standInFor(edit, round, seat.id, rivals) ? [seat.id] : [];
      const source = this.dice.source(campaign.seeds.at(-1)!.value);
      const move = stewardMove(campaign, seat, { source, standIns }, own);
      if (move) edit.play(move.actor, move.command);
      return move !== undefined;
    } catch (error) {
      const cause = this.fail(round, seat.id, error);
      if (own.length === 0) return false;
      const why = error instanceof Refusal ? `the rules refused its move (${cause})` : 'it met an error';
      const text = `The steward of ${seatTitle(campaign, seat.id)} could not choose, because ${why}.`;
      edit.play(steward(null), addEntry({ type: 'steward-failed', text, data: { seat: seat.id, cause } }));
      return true;
    }
  }

  /** A failed move must not take with it the person's command in whose write it is played. */
  private attempt(round: Round, what: string, play: () => unknown): boolean {
    if (round.failed.has(what)) return false;
    try {
      play();
      return true;
    } catch (error) {
      this.fail(round, what, error);
      return false;
    }
  }

  /** An error's message may name a secret card, so the log gets only its code and where it was thrown. */
  private fail({ campaignId, failed }: Round, what: string, error: unknown): string {
    failed.add(what);
    const cause = error instanceof Refusal ? error.code : 'error';
    const { name, stack = '' } = error as Error;
    const at = stack.split('\n').filter((line) => line.startsWith('    at '));
    this.logger.error({ msg: 'A steward could not move.', campaign: campaignId, what, cause, name, at });
    return cause;
  }
}
