plan_week:
  fields:
    start:
      selector:
        date:
    days: &days
      selector:
        number:
          min: 1
          max: 31
          mode: box
    dinners:
      selector:
        number:
          min: 0
          max: 31
          mode: box
    servings: &servings
      selector:
        number:
          min: 0.5
          max: 100
          step: 0.5
          mode: box
    shop: &shop
      selector:
        select:
          options:
          - list
          - picnic
          - blinkit
          - zepto
          custom_value: true
    review:
      selector:
        boolean:

get_plan:
  fields:
    start:
      selector:
        date:

confirm_plan:
  fields:
    start:
      selector:
        date:
    revision: &revision
      selector:
        number:
          min: 0
          max: 1000000
          mode: box
    shop: *shop

cancel_plan:
  fields:
    start:
      selector:
        date:
    revision: *revision

swap_dinner:
  fields:
    date:
      required: true
      selector:
        date:
    recipe:
      selector:
        text:
    servings: *servings

move_dinner:
  fields:
    date:
      required: true
      selector:
        date:
    to:
      required: true
      selector:
        date:

skip_dinner:
  fields:
    date:
      required: true
      selector:
        date:

change_item:
  fields:
    food:
      required: true
      selector:
        text:
    change:
      required: true
      selector:
        select:
          options:
          - add
          - drop
          - at_home
          - product
          translation_key: change
    start:
      selector:
        date:
    product:
      selector:
        text:
    product_name:
      selector:
        text:
    for_good:
      selector:
        boolean:

rate_dinner:
  fields:
    rating:
      required: true
      selector:
        number:
          min: 1
          max: 5
    recipe:
      selector:
        text:
    date:
      selector:
        date:

clear_rating:
  fields:
    recipe:
      selector:
        text:
    date:
      selector:
        date:

pick_dinner:
  fields:
    recipe:
      required: true
      selector:
        text:
    picked:
      default: true
      selector:
        boolean:

other_candidates:

restock:
  fields:
    days: *days
    foods:
      selector:
        text:
          multiple: true
    shop: *shop
    request_id: &request_id
      selector:
        text:

add_recipe_to_cart:
  fields:
    recipe:
      required: true
      selector:
        text:
    servings: *servings
    shop: *shop
    request_id: *request_id

add_items_to_cart:
  fields:
    text:
      required: true
      example: 2 apples and a litre of milk
      selector:
        text:
          multiline: true
    shop: *shop
    request_id: *request_id

remove_items:
  fields:
    text:
      required: true
      example: 2 apples and the milk
      selector:
        text:
          multiline: true
    shop: *shop

undo:
  fields:
    change_id:
      selector:
        text:

get_recipes:
  fields:
    query:
      selector:
        text:

get_recipe:
  fields:
    recipe:
      required: true
      selector:
        text:
    servings: *servings

import_recipe:
  fields:
    url:
      selector:
        text:
          type: url
    html:
      selector:
        text:
          multiline: true

import_recipes:
  fields:
    upload:
      selector:
        file:
          accept: .zip,.paprikarecipes,.paprikarecipe,.melarecipes,.melarecipe,.json,.html,.md,.txt,.cook
    file:
      example: My Recipes.paprikarecipes
      selector:
        text:

save_recipe:
  fields:
    text:
      required: true
      selector:
        text:
          multiline: true
    recipe:
      selector:
        text:
    revision:
      selector:
        text:
    picture:
      selector:
        file:
          accept: .jpg,.jpeg,.png,.webp,.heic,.heif

delete_recipe:
  fields:
    recipe:
      required: true
      selector:
        text:

import_orders:
  fields:
    file:
      required: true
      example: orders.csv
      selector:
        text:
    encoding:
      default: utf-8
      selector:
        select:
          options:
          - utf-8
          - windows-1252
          - macintosh

get_stock:

set_stock:
  fields:
    food:
      required: true
      selector:
        text:
    level:
      required: true
      selector:
        select:
          options:
          - enough
          - low
          - out
          translation_key: level

get_rules:

add_rule:
  fields:
    rule: &rule
      required: true
      example: keep_packs
      selector:
        select:
          options:
          - servings
          - days
          - dinners
          - new_recipes
          - no_repeat_weeks
          - candidates
          - seasonal
          - diet
          - always_at_home
          - week_starts
          - budget
          - avoid
          - quotas
          - substitutions
          - products
          - restock_days
          - keep_packs
          - aliases
          - away
    subject:
      example: rice
      selector:
        text:
    value:
      required: true
      example: 2
      selector:
        object:

remove_rule:
  fields:
    rule: *rule
    subject:
      example: rice
      selector:
        text:

compare_shops:
  fields:
    recipe:
      selector:
        text:
    servings: *servings
    text:
      selector:
        text:
          multiline: true
    start:
      selector:
        date:
    fees:
      default: true
      selector:
        boolean:

read_photo:
  fields:
    upload:
      selector:
        file:
          accept: .jpg,.jpeg,.png,.webp,.heic,.heif,.pdf
    file:
      example: photos/inbox/receipt.jpg
      selector:
        text:

get_photos:

correct_photo:
  fields:
    photo:
      required: true
      selector:
        text:
    title:
      selector:
        text:
    date:
      selector:
        date:
    items:
      selector:
        object:

undo_photo:
  fields:
    photo:
      required: true
      selector:
        text:

mark_ordered:
  fields:
    shop:
      selector:
        select:
          options:
          - blinkit
          - zepto
