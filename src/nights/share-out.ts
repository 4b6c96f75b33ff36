import { MAX_COMMANDERS } from '../campaigns/campaign.entity';

/** Who has a claim to one side of a battle, by member ids. */
export interface Claims {
  /** Its chosen commanders. If any is here, the side is theirs alone. */
  named: string[];
  /** The members of the seats that have troops in it. */
  own: string[];
  /** The members of the side's other seats. */
  allies: string[];
  /** Machine powers have all its troops, so the battle can be fought without a commander for it. */
  isMachine: boolean;
}

export type Battle<Side = Claims> = [Side, Side];
export type Teams = [string[], string[]];

export interface Company {
  /** Whoever comes earlier in this list gets a battle first. */
  here: string[];
  /** Those whose battle tonight is fought. They are given another only if it lacks them. */
  played: string[];
  /** The friendly games that have begun. A battle that lacks a player may take one from them. */
  friendlies: string[][];
}

const BOTH = [0, 1] as const;
type Index = (typeof BOTH)[number];

export function claimants({ named, own, allies }: Claims): string[] {
  return [...named, ...own, ...allies];
}

/** Nobody fights against their own side. */
function mayFight(battle: Battle, side: Index, member: string): boolean {
  return claimants(battle[side]).includes(member) || !claimants(battle[side === 0 ? 1 : 0]).includes(member);
}

/** In twos, with an odd one joining the last game. */
function friendliesOf(members: string[]): string[][] {
  if (members.length === 0) return [];
  return members.length <= 3 ? [members] : [members.slice(0, 2), ...friendliesOf(members.slice(2))];
}

/** Sorts by each rank in turn, lowest first. A tie keeps its order. */
export function sortedBy<T>(items: T[], ranks: (item: T) => (number | boolean)[]): T[] {
  const ranked = items.map((item) => ({ item, rank: ranks(item).map(Number) }));
  ranked.sort((a, b) => a.rank.map((each, at) => each - b.rank[at]!).find(Boolean) ?? 0);
  return ranked.map(({ item }) => item);
}

/** Gives everyone who is here one table. Call `add` for each lot of battles, most pressing first, then `findStandIns`, and last `finish`. */
export class ShareOut {
  /** A battle that is not here cannot be fought now. */
  readonly teams = new Map<Battle, Teams>();
  private readonly battles: Battle[] = [];

  constructor(private readonly company: Company) {}

  /** Those who have no table yet, and whom no battle has named. */
  get available(): string[] {
    const named = this.battles.flat().flatMap((side) => side.named);
    return this.free.filter((member) => !named.includes(member));
  }

  /** Gives a table to each of these battles that its own members can fight. */
  add(battles: Battle[]): void {
    this.battles.push(...battles);
    for (const battle of battles) this.place(battle, []);
  }

  findStandIns(): void {
    // A player whose opponent is away gets a stand-in before a battle gets two.
    for (const battle of this.battles) {
      const hasPlayer = battle.some(({ named, own }) =>
        [...named, ...own].some((id) => this.free.includes(id)),
      );
      if (hasPlayer) this.place(battle, this.available);
    }
    for (const battle of this.battles) {
      const isWanted = battle.flatMap(claimants).some((id) => this.company.here.includes(id));
      if (isWanted) this.place(battle, this.free);
    }
  }

  /** Lets whoever is left join a side, and returns the friendly games of the rest. */
  finish(): string[][] {
    const begun = this.company.friendlies
      .map((game) => game.filter((member) => this.free.includes(member)))
      .filter((game) => game.length > 1);
    const spare = (): string[] =>
      this.free.filter((member) => !this.company.played.includes(member) && !begun.flat().includes(member));
    let lastJoined: string[] | undefined;
    for (const ownSideOnly of [true, false]) {
      for (const member of spare()) {
        const team = this.teamToJoin(member, ownSideOnly);
        team?.push(member);
        lastJoined = team ?? lastJoined;
      }
    }
    // A friendly takes two.
    if (spare().length === 1) {
      if (begun.length > 0) begun.at(-1)!.push(...spare());
      else lastJoined?.pop();
    }
    return [...begun, ...friendliesOf(spare())];
  }

  private get free(): string[] {
    const placed = [...this.teams.values()].flat(2);
    return this.company.here.filter((member) => !placed.includes(member));
  }

  private isChosen({ named }: Claims): boolean {
    return named.some((member) => this.company.here.includes(member));
  }

  private place(battle: Battle, standIns: string[]): void {
    if (this.teams.has(battle)) return;
    const { free, available } = this;
    const teams: Teams = [[], []];
    for (const side of BOTH) {
      const { named, own, isMachine } = battle[side];
      const isLeft = (member: string): boolean => free.includes(member) && !teams[0].includes(member);
      const candidates = [
        ...available.filter((member) => own.includes(member)),
        ...standIns.filter((member) => !isMachine && mayFight(battle, side, member)),
      ];
      teams[side] = this.isChosen(battle[side])
        ? named.filter(isLeft)
        : this.bestFor(battle[side], candidates.filter(isLeft)).slice(0, 1);
    }
    const isReady = (side: Index): boolean =>
      teams[side].length > 0 || (battle[side].isMachine && !this.isChosen(battle[side]));
    if (BOTH.every(isReady) && teams.flat().length > 0) this.teams.set(battle, teams);
  }

  /** The side's own members first. Then those whom their own battles need least, and of those an ally. */
  private bestFor({ own, allies }: Claims, candidates: string[]): string[] {
    const ownersOf = (battles: Battle[]): string[] => battles.flat().flatMap((side) => side.own);
    const needed = ownersOf(this.battles.filter((battle) => !this.teams.has(battle)));
    const owners = ownersOf(this.battles);
    return sortedBy(candidates, (member) => [
      !own.includes(member),
      needed.filter((each) => each === member).length,
      !allies.includes(member),
      owners.includes(member),
    ]);
  }

  /** A tie goes by the order of `here`, as opening a proposed battle changes the order of battles and sides. */
  private teamToJoin(member: string, ownSideOnly: boolean): string[] | undefined {
    const open = [...this.teams].flatMap(([battle, teams]) =>
      BOTH.filter((side) => teams[side].length < MAX_COMMANDERS && !this.isChosen(battle[side]))
        .filter((side) =>
          ownSideOnly ? claimants(battle[side]).includes(member) : mayFight(battle, side, member),
        )
        .map((side) => ({ team: teams[side], isOwn: battle[side].own.includes(member) })),
    );
    return sortedBy(open, ({ team, isOwn }) => [!isOwn, team.length, this.company.here.indexOf(team[0]!)])[0]
      ?.team;
  }
}
