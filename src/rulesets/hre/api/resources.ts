import type { CampaignResource } from '../../../campaigns/revision';
import { listOf } from '../../../engine/words';
import { flatten } from '../../../platform/http/resource';
import { type Material, territoryOf } from '../rules/cards';
import { fiefNames, leadersOf } from '../rules/decks/mercenaries/leaders';
import { battlesFought, findPlayer, holderOf } from '../rules/hands';
import { playersIn } from '../rules/politics/alliances';
import type { HreState } from '../rules/state';
import { allianceIds, allianceName, powerName, powerNames } from '../rules/war';

export type HreResource = CampaignResource<HreState, Material>;

export const ARMY_LIST: HreResource = ({ campaign }) => {
  const { prices, armySize, baseArmy } = campaign.state.settings;
  return {
    fields: flatten({ prices, armySize, baseArmy }),
    describeChange: (who) => `${who} has changed the same entry since you last looked.`,
  };
};

export const THRONE: HreResource = ({ campaign }) => {
  const { emperor } = campaign.state;
  const { ruler } = campaign.material.words;
  return {
    fields: { emperor },
    describeChange: () =>
      `Since you last looked, ${emperor ? `${powerName(campaign, emperor)} has become ${ruler}` : `the ${ruler} has died`}.`,
  };
};

/** How many battles each power has fought, so that two organizers do not both enter the same one. */
export const BATTLES_FOUGHT: HreResource = ({ campaign }) => ({
  fields: Object.fromEntries(campaign.state.players.map((player) => [player.seat, battlesFought(player)])),
  describeChange: (_who, seats) =>
    `A battle has been finished by ${listOf(powerNames(campaign, seats))} since you last looked. Check that it is not the one that you are entering.`,
});

/** Who holds each territory. A handler names the one that it moves with `overwrite`. */
export const TERRITORY_HOLDERS: HreResource = ({ campaign }) => ({
  fields: Object.fromEntries(
    campaign.state.players.flatMap(({ seat, territories }) => territories.map((id) => [id, seat])),
  ),
  describeChange(_who, [id = '']) {
    const holder = holderOf(campaign, id);
    const place = holder ? powerName(campaign, holder.seat) : 'the pile';
    return `${territoryOf(campaign, id).name} has gone to ${place} since you last looked.`;
  },
});

/** A mercenary card keeps its id when its leader dies, so a stale page could be rid of his replacement. */
export const OWN_LEADERS: HreResource = ({ campaign, actor }) => {
  const player = findPlayer(campaign, actor.seat!);
  if (!player) return undefined;
  const terms = leadersOf(campaign, player.seat).map(({ id, name }): [string, string] => [
    id,
    `${name}, who holds ${fiefNames(campaign, player.seat, id) || 'no fief'}`,
  ]);
  const fields = Object.fromEntries(terms);
  return {
    fields,
    describeChange: (_who, [id = '']) =>
      `Things have changed since you last looked: this is now ${fields[id]}.`,
  };
};

/** Founding an alliance and asking to join it are one request, so it matters whether anyone is in it. */
export const FOUNDED_ALLIANCES: HreResource = ({ campaign }) => {
  const fields = Object.fromEntries(
    allianceIds(campaign).map((id) => [id, playersIn(campaign, id).length > 0]),
  );
  return {
    fields,
    describeChange(who, [id = '']) {
      const name = allianceName(campaign, id);
      return fields[id]
        ? `${who} has founded the ${name} since you last looked. You would be asking to join it.`
        : `The ${name} has broken up since you last looked. You would be founding it anew.`;
    },
  };
};

export const OWN_ALLIANCE: HreResource = ({ campaign, actor }) => {
  const alliance = findPlayer(campaign, actor.seat!)?.alliance;
  const now = alliance ? `joined the ${allianceName(campaign, alliance)}` : 'left its alliance';
  return {
    fields: { alliance },
    describeChange: () => `${powerName(campaign, actor.seat!)} has ${now} since you last looked.`,
  };
};
