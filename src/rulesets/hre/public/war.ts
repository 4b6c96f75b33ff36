import { z } from 'zod';
import { flag, type Of, shape, slug, text } from '../../../engine/shapes';
import { capitalized } from '../../../engine/words';
import { lookOf } from '../look/look';
import { type Material, troopsOf, warHas } from '../rules/cards';
import { campsOf, Faith, labelOf, perMaterial, pluralOf, RULER, withArticle, Words } from '../rules/war';

/** What tools and templates need to speak of a war in its own words, and to leave out what it lacks. */
export const WarView = shape('HreCampaignWarDto', {
  id: slug('thirty-years-war').describe('The shipped war that it is based on.'),
  words: z.object({
    ...Words.omit({ alliances: true }).shape,
    electors: text('electors'),
    assemblies: text('Diets'),
    elections: text('Imperial elections'),
  }),
  faiths: z.array(z.object(Faith.pick({ id: true, name: true, camp: true }).shape)),
  troops: z.array(slug('mercenary')),
  has: z
    .object({
      electors: flag(),
      reserves: flag(),
      alliances: flag(),
      leaders: flag(),
      cities: flag(),
      history: flag(),
    })
    .describe('The rules that need something which it lacks are absent.'),
});
export type WarView = Of<typeof WarView>;

export const viewWar = perMaterial((material: Material): WarView => {
  const { title, realm, crown, ruler, elector, assembly, election, hiredTroops } = material.words;
  return {
    id: material.war,
    words: {
      ...{ title, realm, crown, ruler, elector, assembly, election, hiredTroops },
      ...{ electors: pluralOf(elector), assemblies: pluralOf(assembly), elections: pluralOf(election) },
    },
    faiths: material.faiths.map(({ id, name, camp }) => ({ id, name, camp })),
    troops: troopsOf({ material }),
    has: warHas({ material }),
  };
});

/** What a template reads as `war`. Its `names` and `outlines` are for the helpers `named` and `outlineOf`. */
export const warOnPages = perMaterial((material: Material): object => {
  const { words, faiths, powers } = material;
  return {
    ...viewWar(material),
    anAssembly: withArticle(words.assembly),
    outlines: lookOf(material).outlines,
    names: new Map([
      [RULER, capitalized(words.ruler)],
      ['elector', capitalized(words.elector)],
      ...campsOf({ material }).map((id) => [id, labelOf(id)] as const),
      ...[...faiths, ...powers].map(({ id, name }) => [id, name] as const),
    ]),
  };
});
