// What websocket/editor.py and the recipe actions send, and what the browser keeps.

import type { Problem } from "../kit/types.js";

export interface Food {
  food: string;
  name: string;
}

export interface Line {
  text: string;
  group: string | null;
  amount: string;
  name: string;
  /** The title of the recipe that the line links to. */
  part: string | null;
  bought: boolean;
  unknown: boolean;
  suggestions: Food[];
}

/** How a text is understood. */
export interface Preview {
  title: string;
  servings: number | null;
  minutes: number | null;
  dinner: boolean;
  tags: string[];
  steps: number;
  lines: Line[];
  remarks: string[];
  gaps: string[];
}

/** A text that is not saved. */
export interface Unsaved {
  text: string;
  /** The text that the editor started with. */
  original?: string;
  title?: string;
  /** The recipe or file that it replaces, and the revision that it was made from. */
  recipe?: string;
  revision?: string;
  /** The person's own text, after the file was loaded in its place. */
  setAside?: string;
  fromPhoto?: boolean;
}

export interface ImportResult {
  imported: number;
  already_known: number;
  problems: Problem[];
  change_id: string | null;
}
