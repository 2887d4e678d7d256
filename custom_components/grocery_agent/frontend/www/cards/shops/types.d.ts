// What websocket/shops.py sends.

export interface ShopItem {
  name: string;
  amount: string;
  status: "pending" | "found" | "added" | "unavailable" | "failed";
  product: string | null;
  packs: number | null;
  price: number | null;
  url: string | null;
  remark: string | null;
}

export type Fees = { name: string; amount: number }[] | null;

export interface Cart {
  currency: string;
  products: { name: string; packs: number; price: number | null; url: string | null }[];
  subtotal: number | null;
  fees: Fees;
  total: number | null;
  delivers: boolean | null;
  share_link: string | null;
  notes: string[];
}

export interface Browser {
  id: string;
  name: string;
  currency: string;
  work: "pricing" | "filling" | null;
  stopped: string | null;
  items: ShopItem[];
  cart?: Cart;
}

export interface Quote {
  shop: string;
  name: string;
  currency: string;
  error: string | null;
  found: number;
  missing: string[];
  substitutes: string[];
  subtotal: number | null;
  fees: Fees;
  total: number | null;
  delivers: boolean | null;
  items: ShopItem[];
  notes: string[];
}

export interface Comparison {
  title: string;
  compared_at: string;
  recommended: string | null;
  reason: string;
  shops: Quote[];
  send: { action: string; data: object };
}

export interface Shops {
  priced: number;
  browsers: Browser[];
  comparison: Comparison | null;
}
