/** Formats the parts of a sentence for one medium, so that the comment and the terminal share the sentence. */
export interface Style {
  name: (value: string) => string;
  prose: (value: string) => string;
  strong: (value: string) => string;
}

/** For a terminal or a commit status, where the whole line is made safe afterwards. */
export const PLAIN: Style = {name: String, prose: String, strong: String};
