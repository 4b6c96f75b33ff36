import { Controller, Param } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { notFound } from '../../../engine/refusal';
import { type Of, shape, slug, text } from '../../../engine/shapes';
import { listOf } from '../../../engine/words';
import { Download } from '../../../platform/http/responses';
import { Route } from '../../../platform/http/route';
import { warMaterial, WARS, warTables } from '../material';
import { THIRTY_YEARS_WAR } from '../rules/thirty-years-war/war';
import type { War } from '../rules/war';
import { TABLE_NAMES } from '../tables/columns';
import { workbookOf } from './workbook';

export const WarListing = shape('HreWarDto', {
  id: slug(THIRTY_YEARS_WAR),
  name: text('Thirty Years War'),
  powers: z.array(z.object({ id: slug('bavaria'), name: text('Bavaria') })),
});
export type WarListing = Of<typeof WarListing>;

export function listingOf({ war, words, powers }: War): WarListing {
  return { id: war, name: words.title, powers: powers.map(({ id, name }) => ({ id, name })) };
}

function inPath<T extends string>(what: string, given: string, known: readonly T[]): T {
  const found = known.find((each) => each === given);
  if (found) return found;
  throw notFound(`unknown-${what}`, `There is no ${what} "${given}". The ${what}s are ${listOf(known)}.`);
}

/** The shipped wars, for a club to edit. */
@ApiTags('HRE wars')
@Controller()
export class WarsController {
  @Route('GET', '/rulesets/hre/wars', {
    access: 'visit',
    summary: 'List the shipped wars',
    returns: [WarListing],
  })
  list(): WarListing[] {
    return WARS.map((war) => listingOf(warMaterial(war)));
  }

  @Route('GET', '/rulesets/hre/wars/:war/:table.csv', {
    access: 'visit',
    summary: "Download one of a war's tables",
    description: 'Edit it, and send it in `tables` when starting a campaign.',
    returns: 'csv',
    example: 'id,name,faith,colour,emblem,history\r\n',
  })
  @ApiParam({ name: 'table', enum: TABLE_NAMES, description: 'Which table.' })
  table(@Param('war') war: string, @Param('table') table: string): Download {
    const csv = warTables(inPath('war', war, WARS))[inPath('table', table, TABLE_NAMES)];
    // Without a byte order mark, Excel misreads the accents.
    return new Download(`${table}.csv`, `\uFEFF${csv}`);
  }

  @Route('GET', '/rulesets/hre/wars/:war/workbook.xlsx', {
    access: 'visit',
    summary: 'Download a war as a workbook',
    description: 'Its first sheet explains the five others. `POST /admin/war-checks` reads an edited one.',
    returns: 'xlsx',
  })
  async workbook(@Param('war') war: string): Promise<Download> {
    return new Download(`${war}.xlsx`, await workbookOf(inPath('war', war, WARS)));
  }
}
