import { Controller, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Plugins } from '../campaigns/plugin';
import { Download } from '../http/answers';
import { Route } from '../http/route';

const BOM = '\uFEFF';

@ApiTags('Desk')
@Controller()
export class HouseRulesController {
  constructor(private readonly plugins: Plugins) {}

  @Route('GET', '/rulesets/:ruleset/house-rules.csv', {
    access: 'open',
    summary: "Download a ruleset's territories or map",
    description: 'Edit it in a spreadsheet, and send it as `houseRules` when starting a campaign.',
    returns: 'csv',
    example: 'id,name,source_name,base_of,objective,latitude,longitude,neighbours\r\n',
  })
  download(@Param('ruleset') id: string): Download {
    const { houseRules } = this.plugins.at(id);
    // Without the mark, Excel misreads the accents.
    return new Download(houseRules.name, BOM + houseRules.csv());
  }
}
