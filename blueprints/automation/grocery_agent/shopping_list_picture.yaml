blueprint:
  name: Send the shopping list as a picture
  description: >-
    Sends the shopping list to a phone as a picture, on Friday morning unless you choose otherwise. An empty list is
    not sent.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    phone:
      name: Phone
      description: A device with the Home Assistant app.
      selector:
        device:
          filter:
            integration: mobile_app
    weekday:
      name: Day
      default: fri
      selector:
        select:
          options:
            - { value: mon, label: Monday }
            - { value: tue, label: Tuesday }
            - { value: wed, label: Wednesday }
            - { value: thu, label: Thursday }
            - { value: fri, label: Friday }
            - { value: sat, label: Saturday }
            - { value: sun, label: Sunday }
    time:
      name: Time
      default: "08:00:00"
      selector:
        time:
    restock:
      name: Add what is running low first
      default: false
      selector:
        boolean:
    message:
      name: Message
      default: Here is the shopping list.
      selector:
        text:

variables:
  # Looked up, because entity ids differ with the installation's language.
  picture: "{{ integration_entities('grocery_agent') | select('match', 'image') | first }}"
  restock: !input restock

triggers:
  - trigger: time
    at: !input time
    weekday: !input weekday

actions:
  - if: "{{ restock }}"
    then:
      - action: grocery_agent.restock
        continue_on_error: true
  - condition: "{{ state_attr(picture, 'items') | int(0) > 0 }}"
  - domain: mobile_app
    type: notify
    device_id: !input phone
    message: !input message
    data:
      tag: grocery_agent_shopping_list
      # The app fetches a relative address with its own login, so no token passes through the push service.
      image: "/api/image_proxy/{{ picture }}"
      clickAction: "entityId:{{ picture }}"
