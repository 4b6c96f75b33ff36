import { Controller, Param } from '@nestjs/common';
import { Ctx } from '../../../access/request-context';
import { ArchiveService } from '../../../campaigns/archive.service';
import { SIDES } from '../../../engine/outcome';
import { forbidden } from '../../../engine/refusal';
import type { PageModel } from '../../../platform/http/responses';
import { Page } from '../../../platform/http/route';
import type { HreContext } from '../context';
import { MAX_UNITS, viewTable } from '../public/table';
import { purseOf } from '../rules/battle/spending';
import type { HreBattleView } from '../rules/battle/view';
import { musterOf } from './battle-sheet';

@Controller()
export class HreTroopsPages {
  constructor(private readonly archive: ArchiveService) {}

  @Page('/campaigns/:c/battles/:b/troops', { access: 'useSeat', ruleset: 'hre', offline: true })
  async picker(@Ctx() { campaign, actor }: HreContext, @Param('b') id: string): Promise<PageModel> {
    const battle = await this.archive.battle<HreBattleView>(campaign, id);
    const side = SIDES.find((each) => battle[each] === actor.seat);
    if (!side)
      throw forbidden('not-your-battle', 'Only the two sides of a battle have troop points to spend.');
    const table = viewTable(campaign, battle);
    return {
      view: 'hre/troops',
      title: `Troops of ${battle.names[side]}`,
      battle,
      seat: actor.seat,
      purse: purseOf(campaign, battle, side),
      spending: table[side],
      lines: musterOf(campaign, table, side),
      maxUnits: MAX_UNITS,
    };
  }
}
