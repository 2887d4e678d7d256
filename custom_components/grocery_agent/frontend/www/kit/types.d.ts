// What the cards use of Home Assistant, and what websocket/ sends them.

export interface Hass {
  connection: {
    connected: boolean;
    sendMessagePromise(message: object): Promise<any>;
    subscribeMessage(
      callback: (event: any) => void,
      message: object,
      options?: { resubscribe?: boolean },
    ): Promise<() => Promise<void>>;
    addEventListener(type: "ready" | "disconnected", listener: () => void): void;
  };
  language: string;
  locale: { language: string; number_format: string; first_weekday: string };
  config: { currency: string; country: string | null; time_zone: string; language: string };
  themes: { darkMode?: boolean };
  user?: { id: string; is_admin: boolean };
  auth: { accessToken: string; expired: boolean; refreshAccessToken(): Promise<void> };
  hassUrl(path: string): string;
  states: Record<string, { state: string; attributes: Record<string, any> }>;
  fetchWithAuth(path: string, init?: RequestInit): Promise<Response>;
  loadBackendTranslation(
    category: string,
    integration: string,
  ): Promise<(key: string, values?: Record<string, string>) => string>;
}

/** An error as the websocket reports it. */
export interface Fault {
  message?: string;
  translation_domain?: string;
  translation_key?: string;
  translation_placeholders?: Record<string, string>;
}

/** Enough of a recipe to show it on a tile. */
export interface Dish {
  recipe: string;
  title: string;
  minutes: number | null;
  image: string | null;
  rating: number | null;
  drawing: keyof typeof import("../art/servings.js").SERVINGS | null;
  foods: string[];
}

export interface Dinner extends Dish {
  date: string;
  servings: number;
  reason: string;
  warning: string | null;
}

export interface Candidate extends Dish {
  reason: string;
  picked: boolean;
  /** The day that a proposal has it on. */
  proposed: string | null;
}

/** The recipe that a line links to, and how many times it is made for that line. */
export interface Part {
  recipe: string;
  title: string;
  batches: number;
}

export interface Recipe extends Dish {
  description: string | null;
  servings: number | null;
  yields: string[];
  editable: boolean;
  ingredients: { text: string; group: string | null; part: Part | null }[];
  /** The lines of a variant that is not cooked. */
  unused: { text: string; group: string | null }[];
  steps: string[];
  source: string | null;
  warnings: string[];
  notes: string[];
}

export interface Question {
  key: string;
  name: string;
  reason: string;
}

export interface Item extends Question {
  amount: string;
  aisle: string;
  status: "pending" | "added" | "unavailable" | "failed" | "removed";
  product: string | null;
  packs: number | null;
  price: number | null;
  remark: string | null;
}

export interface Offer {
  id: string;
  name: string;
  size: string | null;
  promotion: string | null;
  price: number | null;
  image: string | null;
  chosen: boolean;
}

export interface Stretch {
  start: string;
  end: string;
  dinners: Dinner[];
}

export interface Plan extends Stretch {
  status: "proposed" | "filling" | "filled" | "incomplete";
  revision: number;
  shop: string;
  has_products: boolean;
  items: Item[];
  check: Question[];
  ask: Question[];
  dropped: Question[];
  total: number | null;
  currency: string;
  budget: number | null;
  notes: string[];
}

export interface Rule {
  rule: string;
  subject: string | null;
  value: any;
  sentence: string;
}

export interface Problem {
  file: string;
  message: string;
  editable?: boolean;
}

export interface RecipePage {
  recipes: Dish[];
  found: number;
  total: number;
  tags: string[];
  problems: Problem[];
}

export interface View {
  today: string;
  week: Stretch | null;
  tonight: Dinner | null;
  unrated: Dinner[];
  ballot: { start: string; end: string; wanted: number; candidates: Candidate[] } | null;
  /** The newest plan, and those before it that are not over. */
  plan: Plan | null;
  earlier: Plan[];
  /** The days that a new plan would cover. */
  upcoming: { start: string; end: string };
  low: { questions: Question[]; has_history: boolean };
  suggestions: { id: string; sentence: string; reason: string }[];
  servings: number;
  has_model: boolean;
  rules_error: Fault | null;
  shops: { id: string; name: string }[];
  /** Each changes when that large part is worth fetching again. */
  stamps: { rules: string; recipes: string; photos: string };
}

declare global {
  interface Window {
    customCards?: object[];
    customStrategies?: object[];
  }
}
