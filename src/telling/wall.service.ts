import { Injectable } from '@nestjs/common';
import { MembersService } from '../access/members.service';
import { ArchiveService } from '../campaigns/archive.service';
import type { Campaign } from '../campaigns/campaign';
import { RulesetRegistry } from '../campaigns/ruleset-registry';
import { BATTLE_PHASES, type BattlePhase, type BattleView } from '../engine/battles';
import type { EntryKind } from '../engine/entry-kind';
import { battleNews, headline } from '../engine/outcome';
import { Flag, Int, Nested, OneOf, Text } from '../platform/http/fields';
import { API } from '../platform/http/route';
import { EntriesService, type Told } from './entries.service';
import { CommandedSideDto, commandedSides, PublicStandingDto, publicStandings } from './players';
import { anyOf, isNewsworthy, ofKinds, RESULT_STANDS, RESULT_TYPES, WITHOUT_SET_UP } from './selection';

const LATEST_NEWS = 10;

export class DisplayTableDto {
  @Text({ description: "The battle's id.", example: '1' }) id!: string;
  @Text({ example: 'Sweden against Bavaria' }) title!: string;
  @OneOf(BATTLE_PHASES) phase!: BattlePhase;
  @Text({ nullable: true, example: 'at the siege of Mainz' }) place!: string | null;
  @Nested(CommandedSideDto, { list: true, description: 'The attacker, then the defender.' })
  sides!: CommandedSideDto[];

  @Text({ nullable: true, description: 'Once it is reported.', example: 'Tactical victory for Sweden' })
  verdict!: string | null;

  @Flag({ description: 'The result stands.' }) confirmed!: boolean;
}

class DisplayNewsDto {
  @Int({ example: 7 }) seq!: number;
  @Text({ example: '2026-12-24T19:30:00.000Z' }) at!: string;
  @Text({ example: 'Sweden takes Mainz from Bavaria.' }) text!: string;
}

export class DisplayDto {
  @Text({ example: 'Winter season' }) name!: string;
  @OneOf(['running', 'finished']) status!: string;
  @Text({ nullable: true, description: 'The path of the map. It changes with every log entry.' })
  map!: string | null;

  @Nested(DisplayTableDto, { list: true, description: 'The open battles.' }) tables!: DisplayTableDto[];
  @Text({ example: 'Score' }) scoreName!: string;
  @Nested(PublicStandingDto, { list: true, description: 'Best first.' }) standings!: PublicStandingDto[];
  @Nested(DisplayNewsDto, { list: true, description: 'The latest, newest first.' }) news!: DisplayNewsDto[];
}

/** News of the war, and not of the desk alone, such as a rollback. */
function isForTheRoom(kind: EntryKind): boolean {
  return isNewsworthy(kind) && kind.topics.join() !== 'organizer';
}

/** What the whole room may see. It is never told who is asking, so it can show nobody's secrets. */
@Injectable()
export class WallService {
  constructor(
    private readonly archive: ArchiveService,
    private readonly entries: EntriesService,
    private readonly members: MembersService,
    private readonly rulesets: RulesetRegistry,
  ) {}

  async read(campaign: Campaign): Promise<DisplayDto> {
    const { id, name, snapshot, ruleset, lastSeq } = campaign;
    const { telling } = this.rulesets.forCampaign(campaign);
    const wanted = [WITHOUT_SET_UP, anyOf(ofKinds(campaign, isForTheRoom), RESULT_STANDS)];
    const entries = await this.entries.latest(campaign, wanted, LATEST_NEWS);
    return {
      name,
      status: snapshot.status,
      // A browser fetches a picture again only if its address changes.
      map: this.rulesets.hasMap(campaign) ? `${API}/campaigns/${id}/map.svg?v=${lastSeq}` : null,
      tables: ruleset.battles.open(campaign).map((battle) => this.tableOf(campaign, battle)),
      scoreName: telling.scoreName,
      standings: publicStandings(campaign),
      news: await Promise.all(entries.reverse().map((entry) => this.newsOf(campaign, entry))),
    };
  }

  private async newsOf(
    campaign: Campaign,
    { seq, at, type, battle: id, text }: Told,
  ): Promise<DisplayNewsDto> {
    const battle = id && RESULT_TYPES.includes(type) ? await this.archive.battle(campaign, id) : undefined;
    const result =
      battle?.outcome &&
      battleNews(battle.outcome, battle.names, this.entries.rulesOf(campaign).scene(campaign, battle));
    return { seq, at: new Date(at).toISOString(), text: result ?? text };
  }

  private tableOf(campaign: Campaign, battle: BattleView): DisplayTableDto {
    const { id, title, phase, outcome, names, result } = battle;
    return {
      id,
      title,
      phase,
      place: this.entries.rulesOf(campaign).scene(campaign, battle).place ?? null,
      sides: commandedSides(campaign, battle, this.members),
      verdict: outcome && headline(outcome, names),
      confirmed: result?.confirmed ?? false,
    };
  }
}
