import { type Campaign, seatsOf } from '../campaigns/campaign';
import { commandersOf, isUnfought, membersOf, namedFor, seatsOfMember } from '../campaigns/people';
import type { Pairing } from '../campaigns/ruleset-plugin';
import { isBetweenMachines, isMachineSide, stewardOf } from '../campaigns/steward-seats';
import type { BattleView } from '../engine/battles';
import { seatTitle } from '../engine/game';
import { groupBy } from '../engine/group-by';
import { type Side, SIDES } from '../engine/outcome';
import { type Battle, type Claims, ShareOut, sortedBy, type Teams } from './share-out';

/** One campaign on a club night. */
export interface CampaignTonight {
  campaign: Campaign;
  pairing?: Pairing;
  /** Past and open. */
  battles: BattleView[];
  /** The ids of those whose tables were opened on this night. */
  opened: string[];
}

/** All that a night's plan depends on. Members are given by their ids. */
export interface Evening {
  here: string[];
  campaigns: CampaignTonight[];
  /** The friendly games that were opened on this night. */
  friendlies: string[][];
  /** When each member last got a friendly game on an earlier night. */
  lastFriendly: Map<string, number>;
  nightsBefore: number;
}

export interface TableSide extends Claims {
  /** Null until the battle is opened. */
  side: Side | null;
  name: string;
  seats: string[];
  /** Those who command it as things stand. */
  current: string[];
}

export interface Table {
  campaign: Campaign;
  /** A pair that is only proposed has none. */
  battle?: BattleView;
  sides: Battle<TableSide>;
  /** It was opened on this night. */
  opened: boolean;
  /** Who sits at it. Without them, it gets no table now. */
  teams?: Teams;
}

export interface Plan extends Evening {
  /** Every open battle, every proposed pair, and the battles that ended at a table of this night. */
  tables: Table[];
  /** The friendly games as they are now to be. */
  games: string[][];
  /** By campaign: the seats that its ruleset was asked to pair, and its reasons for those that it left out. */
  paired: Map<string, { seats: string[]; unpaired: { seat: string; reason: string }[] }>;
}

export function isToFight({ battle }: Table): boolean {
  return !battle || (isUnfought(battle) && !battle.result);
}

export function haveSameMembers(one: string[], other: string[]): boolean {
  return one.length === other.length && one.every((member) => other.includes(member));
}

/** Whether a table is as the plan has it, so that opening it would change nothing. */
export function isOpen({ opened, sides, teams }: Table): boolean {
  return opened && sides.every(({ current }, at) => haveSameMembers(current, teams?.[at] ?? []));
}

function fromBattle(campaign: Campaign, battle: BattleView, opened: boolean): Table {
  const { people, ruleset } = campaign;
  const [attacker, defender] = SIDES.map((side) => {
    const seats = battle.seats[side];
    const current = commandersOf(campaign, battle, side);
    const own = membersOf(people, ruleset.battles.fighters?.(campaign, battle, side) ?? seats);
    const allies = membersOf(people, seats).filter((member) => !own.includes(member));
    // Whoever has sat down at a table keeps it, though a seat's own member needs no naming.
    const named = opened || namedFor(people, battle.id, side) ? current : [];
    return {
      side,
      name: battle.names[side],
      seats,
      current,
      named,
      own,
      allies,
      isMachine: isMachineSide(campaign, battle, side),
    };
  });
  return { campaign, battle, sides: [attacker!, defender!], opened };
}

function fromPair(campaign: Campaign, seats: string[]): Table {
  const [one, other] = seats.map((seat) => {
    const own = campaign.people.seats[seat]!;
    const name = seatTitle(campaign, seat);
    return {
      side: null,
      name,
      seats: [seat],
      current: own,
      named: [],
      own,
      allies: [],
      isMachine: stewardOf(campaign, seat) === 'machine',
    };
  });
  return { campaign, sides: [one!, other!], opened: false };
}

/** Moves the last item to the front, so many times. */
function rotated<T>(items: T[], times: number): T[] {
  const cut = items.length - (times % items.length);
  return [...items.slice(cut), ...items.slice(0, cut)];
}

/**
 * Whoever last got a friendly game comes first, and then whoever has been named for the fewest battles.
 * Where that does not decide, the members of a seat take turns from night to night.
 */
function inTurn({ here, campaigns, lastFriendly, nightsBefore }: Evening): string[] {
  const seatMates = groupBy(here, (member) =>
    campaigns.map(({ campaign }) => seatsOfMember(campaign.people, member)).join(';'),
  );
  const commands = campaigns.flatMap(({ campaign, battles }) => {
    const fought = new Set(battles.filter((battle) => !isUnfought(battle)).map(({ id }) => id));
    return campaign.people.commanders.flatMap(({ battle, members }) => (fought.has(battle) ? members : []));
  });
  return sortedBy(
    [...seatMates.values()].flatMap((mates) => rotated(mates, nightsBefore)),
    (member) => [-(lastFriendly.get(member) ?? 0), commands.filter((each) => each === member).length],
  );
}

/** One seat for each available member. The seats here that are in a battle are added, for the ruleset to say so. */
function seatsToPair(campaign: Campaign, available: string[], here: string[]): string[] {
  const { people, ruleset } = campaign;
  const inPlay = seatsOf(campaign).flatMap(({ id, retired }) => (retired ? [] : id));
  const busy = ruleset.battles.open(campaign).flatMap(({ seats }) => [...seats.attacker, ...seats.defender]);
  const seats = inPlay.filter(
    (seat) => busy.includes(seat) && people.seats[seat]!.some((id) => here.includes(id)),
  );
  for (const member of available) {
    const seat = seatsOfMember(people, member).find((each) => inPlay.includes(each) && !seats.includes(each));
    if (seat !== undefined) seats.push(seat);
  }
  return seats;
}

/** Whoever is left without a rival gets the machine power that has fought least. */
function pairWithMachines(
  { campaign, pairing, battles }: CampaignTonight,
  paired: { seats: string[]; unpaired: { seat: string }[] },
  share: ShareOut,
  tables: Table[],
): void {
  const fought = (seat: string): number =>
    battles.filter(({ attacker, defender }) => [attacker, defender].includes(seat)).length;
  const machines = seatsOf(campaign).flatMap(({ id, steward, retired }) =>
    steward === 'machine' && !retired ? id : [],
  );
  for (const { seat } of paired.unpaired) {
    if (!campaign.people.seats[seat]!.some((member) => share.available.includes(member))) continue;
    const proposed = tables.filter((table) => table.campaign === campaign && !table.battle);
    const taken = proposed.flatMap(({ sides }) => sides.flatMap(({ seats }) => seats));
    // The pairs so far are asked for too, since the campaign may have too few battles left for one more.
    const fits = (machine: string): boolean =>
      [[], taken].every(
        (others) =>
          pairing!.propose(campaign, [...others, seat, machine], battles).pairings.length > others.length / 2,
      );
    const free = machines.filter((each) => !taken.includes(each));
    const machine = sortedBy(free, (each) => [fought(each)]).find(fits);
    if (!machine) continue;
    const table = fromPair(campaign, [seat, machine]);
    share.add([table.sides]);
    tables.push(table);
    paired.seats.push(machine);
  }
}

/** The one plan for all the club's campaigns: open battles first, then new pairs, then stand-ins, machine powers and friendly games. */
export function planNight(evening: Evening): Plan {
  const { here, campaigns, friendlies, nightsBefore } = evening;
  const tables = campaigns.flatMap(({ campaign, battles, opened }) => {
    const open = campaign.snapshot.status === 'running' ? campaign.ruleset.battles.open(campaign) : [];
    // Machine powers fight each other by dice, within a moment.
    const needTables = open.filter((battle) => !isBetweenMachines(campaign, battle));
    return battles
      .filter(
        ({ id, phase }) =>
          (opened.includes(id) && phase !== 'cancelled') || needTables.some((each) => each.id === id),
      )
      .map((battle) => fromBattle(campaign, battle, opened.includes(battle.id)))
      .filter((table) => open.length > 0 || !isToFight(table));
  });
  const fought = tables.filter((table) => table.opened && !isToFight(table));
  for (const table of fought) table.teams = [table.sides[0].current, table.sides[1].current];

  const share = new ShareOut({
    here: inTurn(evening),
    played: fought.flatMap(({ teams }) => teams!.flat()),
    friendlies,
  });
  share.add(sortedBy(tables.filter(isToFight), ({ opened }) => [!opened]).map(({ sides }) => sides));
  const paired: Plan['paired'] = new Map();
  // Campaigns that share members take turns at pairing them first.
  const pairers = campaigns.filter(
    ({ campaign, pairing }) => pairing && campaign.snapshot.status === 'running',
  );
  for (const { campaign, pairing, battles } of rotated(pairers, nightsBefore)) {
    const seats = seatsToPair(campaign, share.available, here);
    const { pairings, unpaired } = pairing!.propose(campaign, seats, battles);
    const pairs = pairings.map((pair) => fromPair(campaign, pair.seats));
    share.add(pairs.map(({ sides }) => sides));
    tables.push(...pairs);
    paired.set(campaign.id, { seats, unpaired });
  }
  share.findStandIns();
  for (const each of pairers) pairWithMachines(each, paired.get(each.campaign.id)!, share, tables);
  const games = share.finish();
  for (const table of tables) table.teams ??= share.teams.get(table.sides);
  return { ...evening, tables, games, paired };
}
