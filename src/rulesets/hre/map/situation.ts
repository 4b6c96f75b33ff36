import type { ArchiveService } from '../../../campaigns/archive.service';
import type { Campaign } from '../../../campaigns/campaign';
import { notFound } from '../../../engine/refusal';
import { countOf } from '../../../engine/words';
import { type HreBattleView, viewBattle } from '../rules/battle/view';
import type { Material, Territory } from '../rules/cards';
import { holderOf, influencerOf, isFief } from '../rules/hands';
import type { HrePosition, HreState } from '../rules/state';
import { type AtWar, type Power, powerName, withArticle } from '../rules/war';

export interface LandFacts extends Pick<Territory, 'id' | 'name' | 'region' | 'victoryPoints' | 'elector'> {
  holder?: Power;
  influencer?: Power;
  fief: boolean;
  /** The number of the open battle whose target it is. */
  battle?: string;
  /** It is a spoil of the battle after which the map is drawn. */
  taken: boolean;
  /** Who holds or influences it, in words. */
  tenure: string;
  /** All of this in a sentence. */
  summary: string;
}

/** The public facts that the map and its list show. */
export interface Situation {
  date: string;
  /** The battle that has just ended, on an earlier map. */
  ended?: HreBattleView;
  lands: LandFacts[];
  powers: { seat: Power; name: string; held: number; emperor: boolean }[];
  battles: HreBattleView[];
}

/** Adds the facts that are words. */
function worded(at: AtWar, land: Omit<LandFacts, 'tenure' | 'summary'>): LandFacts {
  const { name, victoryPoints, elector, holder, influencer, fief, battle, taken } = land;
  const tenure = influencer
    ? `influenced by ${powerName(at, influencer)}`
    : `held by ${holder ? powerName(at, holder) : 'nobody'}`;
  const facts = [
    `${victoryPoints} VP`,
    elector && withArticle(at.material.words.elector),
    fief ? `${tenure} as a fief` : tenure,
    battle && `the target of battle ${battle}`,
    taken && 'just taken',
  ];
  return { ...land, tenure, summary: `${name}: ${facts.filter(Boolean).join(', ')}` };
}

const BEFORE_BATTLE = 'On the eve of war';

/** Before any card is dealt. */
export function unheldSituation(material: Material): Situation {
  const lands = material.territories.map(({ id, name, region, victoryPoints, elector }) =>
    worded({ material }, { id, name, region, victoryPoints, elector, fief: false, taken: false }),
  );
  return { date: BEFORE_BATTLE, lands, powers: [], battles: [] };
}

function situationOf(position: HrePosition, date: string, ended?: HreBattleView): Situation {
  const { state, material } = position;
  const lands = material.territories.map(({ id, name, region, victoryPoints, elector }) => {
    const holder = holderOf(position, id);
    const land = {
      ...{ id, name, region, victoryPoints, elector },
      holder: holder?.seat,
      influencer: influencerOf(position, id)?.seat,
      fief: !!holder && isFief(holder, id),
      battle: state.battles.find(({ target }) => target === id)?.id,
      taken: !!ended?.spoils.some(({ territory, seat }) => territory.id === id && seat === holder?.seat),
    };
    return worded(position, land);
  });
  const powers = state.players.map(({ seat, territories }) => ({
    seat,
    name: powerName(position, seat),
    held: territories.length,
    emperor: seat === state.emperor,
  }));
  return { date, ended, lands, powers, battles: state.battles.map((each) => viewBattle(position, each)) };
}

export function presentSituation(position: HrePosition): Situation {
  const fought = position.state.battlesFinished;
  return situationOf(position, fought > 0 ? `After ${countOf(fought, 'battle')}` : BEFORE_BATTLE);
}

/** The present, or the war as a battle left it. Battle 0 is the start, and an open battle gives the present. */
export async function situationAt(
  campaign: Campaign<HreState, Material>,
  battle: number | undefined,
  archive: ArchiveService,
): Promise<Situation> {
  if (battle === undefined || campaign.state.battles.some(({ id }) => id === String(battle)))
    return presentSituation(campaign);
  if (battle === 0) return presentSituation(await archive.atStart(campaign));
  const then = await archive.afterRecord(campaign, 'battle', battle);
  if (!then) throw notFound('unknown-battle', `This campaign has no battle "${battle}".`);
  return situationOf(
    then,
    `After battle ${battle}`,
    await archive.battle<HreBattleView>(campaign, String(battle)),
  );
}
