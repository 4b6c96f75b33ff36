import { type HTMLElement, parse } from 'node-html-parser';
import supertest from 'supertest';
import { type Address, ok, ORGANIZER_TOKEN, over, type TestCampaign, UNCOMPRESSED } from './club';

export type Entries = Record<string, string | number | boolean | string[]>;

/** What a browser would send for a form's controls as they stand. */
function valuesOf(form: HTMLElement) {
  return form.querySelectorAll('input, select, textarea').flatMap((control): [string, string][] => {
    const { name, type, value = '' } = control.attributes;
    if (!name || (/radio|checkbox/.test(type ?? '') && !control.hasAttribute('checked'))) return [];
    if (control.tagName === 'TEXTAREA') return [[name, control.text.replace(/^\n/, '')]];
    if (control.tagName === 'INPUT') return [[name, value]];
    const option = control.querySelector('option[selected]') ?? control.querySelector('option');
    return option ? [[name, option.attributes.value!]] : [];
  });
}

/** A page as it was drawn. Its forms can be sent at any later time. */
export class DrawnPage {
  private parsed?: HTMLElement;

  constructor(
    readonly phone: Phone,
    readonly path: string,
    readonly response: supertest.Response,
  ) {}

  get html() {
    return (this.parsed ??= parse(this.response.text));
  }

  get status() {
    return this.response.status;
  }

  get alert() {
    return this.html.querySelector('[role=alert]')?.text.replace(/\s+/g, ' ').trim() ?? '';
  }

  get text() {
    return this.html.querySelector('main')!.text.replace(/\s+/g, ' ');
  }

  /** The form with a button whose text holds these words. */
  private formWith(words: string) {
    const button = this.html.querySelectorAll('form button').find((each) => each.text.includes(words));
    if (!button) throw new Error(`No button "${words}" on ${this.path}: ${this.text.slice(0, 600)}`);
    return { button, form: button.closest('form')! };
  }

  valueOf(words: string, path: string) {
    return valuesOf(this.formWith(words).form).findLast(([name]) => name.split(':')[0] === path)?.[1];
  }

  /** Types `entries` over a form's fields, and gives what pressing its button would send. */
  fill(words: string, entries: Entries = {}) {
    const { button, form } = this.formWith(words);
    const names = form.querySelectorAll('[name]').map((control) => control.attributes.name!);
    const typed = Object.entries(entries).flatMap(([path, value]) => {
      const name = names.find((each) => each.split(':')[0] === path);
      if (!name) throw new Error(`The form "${words}" has no field ${path}.`);
      return [value].flat().map((each): [string, string] => [name, String(each)]);
    });
    const kept = valuesOf(form).filter(([name]) => !typed.some(([other]) => other === name));
    const { name, value, formaction = '' } = button.attributes;
    const { pathname, search } = new URL(formaction, `http://host${this.path}`);
    const body = new URLSearchParams([...kept, ...typed, ...(name ? [[name, value!]] : [])]);
    return { path: pathname + search, body: String(body) };
  }

  /** Sends a form, and does not follow the redirect. */
  post(words: string, entries?: Entries) {
    return this.send(this.fill(words, entries));
  }

  private send({ path, body }: { path: string; body: string }) {
    return this.phone.agent.post(path).type('form').send(body);
  }

  /** Sends a form, and gives the page that follows. */
  async press(words: string, entries?: Entries): Promise<DrawnPage> {
    const filled = this.fill(words, entries);
    const response = await this.send(filled);
    return response.redirect
      ? this.phone.open(response.headers.location!)
      : new DrawnPage(this.phone, filled.path, response);
  }
}

/** A browser without a screen or JavaScript: cookies, pages and forms. */
export class Phone {
  readonly agent: supertest.Agent;

  constructor(private readonly server: Address) {
    this.agent = supertest.agent(server.url, { ca: server.ca }).use(over(server));
  }

  /** Its Cookie header, for a request by other means, or to a server that has restarted on another port. */
  get cookies() {
    return this.agent.jar
      .getCookies({ domain: '127.0.0.1', path: '/', secure: false, script: false })
      .toValueString();
  }

  async open(address: string) {
    const path = address.replace(this.server.url, '').split('#')[0]!;
    return new DrawnPage(this, path, await this.agent.get(path).set(UNCOMPRESSED));
  }

  async signIn() {
    await (await this.open('/sign-in')).press('Sign in', { token: ORGANIZER_TOKEN });
    return this;
  }

  async sit(campaign: TestCampaign, seat: string) {
    const { url } = (await ok(campaign.as(seat).post('/device-links'))).body;
    await (await this.open(url)).press('Take my seat');
    return this;
  }
}
