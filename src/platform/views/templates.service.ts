import { readdirSync, readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import { Injectable } from '@nestjs/common';
import Handlebars from 'handlebars';
import { LRUCache } from 'lru-cache';
import { packagePath } from '../config/paths';
import { fieldHelpers } from './field-helpers';
import { formHelpers } from './form-helpers';
import type { Options, PageData } from './page-data';
import { textHelpers, timeHelpers } from './text-helpers';

/**
 * `{{drawn "folder/partial"}}` renders a partial and caches its HTML, by the JSON of its context or `key=value` arguments.
 * The partial gets no `@` variables but the war, so the cache cannot carry anything from one viewer's page to another's.
 */
function drawnHelper(handlebars: typeof Handlebars): Handlebars.HelperDelegate {
  const cache = new LRUCache<string, { war?: object; html: Handlebars.SafeString }>({ max: 2000 });
  return function (this: object, name: string, { hash, data }: Options): Handlebars.SafeString {
    const context = Object.keys(hash).length > 0 ? hash : this;
    const key = name + JSON.stringify(context);
    const war = (data.campaign ?? data.root)?.war;
    const cached = cache.get(key);
    if (cached && cached.war === war) return cached.html;
    const partial = handlebars.partials[name] as HandlebarsTemplateDelegate;
    const html = new Handlebars.SafeString(partial(context, { data: { root: { war } } }));
    cache.set(key, { war, html });
    return html;
  };
}

/** Every file under views/ is a template and a partial, named by its path. Each is compiled on first use, or by `warmUp`. */
@Injectable()
export class TemplatesService {
  private readonly handlebars = Handlebars.create();

  constructor() {
    this.handlebars.registerHelper({ ...textHelpers, ...timeHelpers, ...formHelpers, ...fieldHelpers });
    this.handlebars.registerHelper('drawn', drawnHelper(this.handlebars));
    for (const file of readdirSync(packagePath('views'), { recursive: true, encoding: 'utf8' })) {
      if (!file.endsWith('.hbs')) continue;
      const name = file.slice(0, -'.hbs'.length).replaceAll('\\', '/');
      this.handlebars.registerPartial(name, (context, options) => this.compile(name)(context, options));
    }
  }

  /** Call it at start-up, so that no visitor's first page holds the server while templates are compiled and the calendar's data loads. */
  warmUp(): void {
    for (const name of Object.keys(this.handlebars.partials)) this.compile(name);
    timeHelpers.ago(new Date(0).toISOString());
  }

  /** Only a page has `data`. */
  render(name: string, context: object, data?: PageData): string {
    return (this.handlebars.partials[name] as HandlebarsTemplateDelegate)(context, { data });
  }

  /** `Handlebars.compile` would put the work off until the template's first use. */
  private compile(name: string): HandlebarsTemplateDelegate {
    const source = readFileSync(packagePath('views', `${name}.hbs`), 'utf8');
    const code = this.handlebars.precompile(source, { preventIndent: true }) as string;
    const template = this.handlebars.template(runInThisContext(`(${code})`, name) as TemplateSpecification);
    this.handlebars.registerPartial(name, template);
    return template;
  }
}
