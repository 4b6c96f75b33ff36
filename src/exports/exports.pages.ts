import { Controller } from '@nestjs/common';
import type { PageModel } from '../http/answers';
import { MAX_IMPORT_BYTES } from '../http/bodies';
import { Page } from '../http/route';

@Controller()
export class ExportsPages {
  @Page('/admin/campaigns/:c/export', { access: 'organizer' })
  export(): PageModel {
    return { view: 'exports/export', title: 'Export' };
  }

  @Page('/admin/imports', { access: 'organizer' })
  import(): PageModel {
    return { view: 'exports/import', title: 'Import a campaign', limit: MAX_IMPORT_BYTES / 1024 / 1024 };
  }
}
