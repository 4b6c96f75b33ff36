import { escape, tag } from './html';

/** A word of the game, with its line of explanation. */
export interface Term {
  id: string;
  name: string;
  /** How it appears in a sentence, in lower case. A plural in "s" is found too. */
  spellings: string[];
  line: string;
}

export function term(id: string, name: string, spellings: string[], line: string): Term {
  return { id, name, spellings, line };
}

/** A club's own words may hold characters that mean something in a pattern. */
const literally = (word: string): string => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

export class Glossary {
  /** In the order of the alphabet. */
  readonly terms: Term[];
  private readonly bySpelling: Map<string, Term>;
  /** Its one group makes `split` keep what it finds, at the odd places. */
  private readonly pattern: RegExp;

  /** `page` is the page of a campaign that lists the terms, following /campaigns/{c}. */
  constructor(
    readonly page: string,
    terms: Term[],
  ) {
    this.terms = terms.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
    this.bySpelling = new Map(
      terms.flatMap((each) =>
        each.spellings.flatMap((word) => [[word, each] as const, [`${word}s`, each] as const]),
      ),
    );
    const longestFirst = [...this.bySpelling.keys()].sort((a, b) => b.length - a.length);
    this.pattern = new RegExp(`\\b(${longestFirst.map(literally).join('|')})\\b`, 'i');
  }

  /** Plain text as HTML, in which the first use of each term links to its line on the page at `url`. */
  link(text: string, url: string): string {
    const linked = new Set<Term>();
    const parts = text.split(this.pattern).map((part, index) => {
      const found = index % 2 === 1 && this.bySpelling.get(part.toLowerCase());
      if (!found || linked.has(found)) return escape(part);
      linked.add(found);
      return tag('a', { class: 'term', href: `${url}#term-${found.id}`, title: found.line }, escape(part));
    });
    return parts.join('');
  }
}
