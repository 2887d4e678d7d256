// What `grocery_agent/photos` sends.

export interface PhotoItem {
  name: string;
  food: string | null;
  food_name: string | null;
  quantity: number | null;
  unit: string | null;
  packs: number | null;
  price: number | null;
}

export interface Photo {
  photo: string;
  file: string;
  kind: "receipt" | "meal" | "other" | null;
  status: "counted" | "unsure" | "duplicate" | "planned" | "ignored" | "undone" | "failed";
  title: string | null;
  date: string | null;
  total: number | null;
  currency: string;
  items: PhotoItem[];
  note: string | null;
  will_retry: boolean;
}

export interface Photos {
  photos: Photo[];
  waiting: number;
  has_model: boolean;
}
