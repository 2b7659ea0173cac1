// What `scripts/catalogues.ts` makes of each translation for the page.

/** A language that the page has. */
export interface Language {
  code: string;
  /** What it calls itself. */
  name: string;
  direction: string;
  /** Where its Catalogue is; English has none. */
  address?: string;
}

/** C++'s `text::Catalogue`, with the sentences that are shown when there is no C++ to word them. */
export interface Catalogue {
  keys: number[];
  forms: string[][];
  /** By the ids of their paragraphs. */
  splash: Record<string, string>;
}
