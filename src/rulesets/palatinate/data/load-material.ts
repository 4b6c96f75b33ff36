import { readFileSync } from 'node:fs';
import { packagePath } from '../../../paths';
import { byId, type Material } from '../rules/material';
import { readAreas } from './read-areas';

function read(file: string): string {
  return readFileSync(packagePath('data', 'palatinate', file), 'utf8');
}

function table<T>(name: string): T[] {
  return JSON.parse(read(`${name}.json`)) as T[];
}

/** Throws on an id that names nothing. */
function checkReferences({ leaders, lists, troops, unitTypes }: Material): void {
  for (const leader of leaders) {
    byId(lists, leader.list);
    for (const type of leader.arrives.units) byId(unitTypes, type);
  }
  for (const list of lists) for (const id of [list.bodyguard, ...list.troops]) byId(troops, id);
}

/** The built-in material, or the same on an organizer's own map. */
export function loadMaterial(areasCsv: string = read('areas.csv')): Material {
  const leaders: Material['leaders'] = table('leaders');
  const material: Material = {
    areas: readAreas(areasCsv, leaders),
    leaders,
    unitTypes: table('special-units'),
    lists: table('army-lists'),
    troops: table('troops'),
  };
  checkReferences(material);
  return material;
}
