import { usualSeats, warMaterial, WARS } from '../material';
import { findCheckedWar } from '../own-war/checked-wars';
import type { Material } from '../rules/cards';
import { faithName } from '../rules/war';
import { settingsForm } from './settings';

const PAGE = '/admin/new/hre';

/** The context of the partials `hre/choice-of-war` and `hre/creation`, for a shipped `?war` or a club's `?check`. */
export function creationForm(query: Record<string, unknown>, given?: Material): object {
  const checked = findCheckedWar(query.check);
  const material =
    given ?? checked?.material ?? warMaterial(WARS.find((war) => war === query.war) ?? WARS[0]!);
  const shipped = WARS.map((war) => ({
    id: war,
    name: warMaterial(war).words.title,
    href: `${PAGE}?war=${war}`,
    current: !checked && war === material.war,
  }));
  const own = checked && { name: `Yours: ${material.words.title}`, href: `/admin/own-war/${checked.id}` };
  const powers = material.powers.map(({ id, name, faith }, index) => ({
    id,
    path: `seats.${index}.`,
    label: `${name} (${faithName({ material }, faith)})`,
  }));
  const usual = usualSeats(material);
  return {
    wars: shipped,
    own,
    isForgotten: query.check !== undefined && !checked,
    war: material.war,
    tables: checked?.tables,
    powers: powers.filter(({ id }) => usual.includes(id)),
    morePowers: powers.filter(({ id }) => !usual.includes(id)),
    ...settingsForm(material),
  };
}
