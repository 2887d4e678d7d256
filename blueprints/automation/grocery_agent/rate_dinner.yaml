blueprint:
  name: Ask for a rating after dinner
  description: >-
    After a planned dinner that has no rating yet, asks on a phone how it was. The answer counts for that recipe,
    however late it comes.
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
    time:
      name: Time
      default: "20:00:00"
      selector:
        time:
    question:
      name: Question
      default: How was dinner?
      selector:
        text:

mode: parallel

triggers:
  - id: ask
    trigger: time
    at: !input time
  - id: answer
    trigger: event
    event_type: mobile_app_notification_action

conditions:
  - "{{ trigger.id != 'answer' or trigger.event.data.action is match('GROCERY_AGENT_RATE_') }}"

actions:
  - if: "{{ trigger.id == 'answer' }}"
    then:
      - variables:
          answer: "{{ trigger.event.data.action.split('_', 4) }}"
      - action: grocery_agent.rate_dinner
        data:
          rating: "{{ answer[3] }}"
          recipe: "{{ answer[4] }}"
    else:
      - variables:
          # Found by its date, because entity ids differ with the installation's language.
          tonight: >-
            {{ integration_entities('grocery_agent') | select('match', 'sensor')
               | select('is_state_attr', 'date', now().date().isoformat()) | first | default(none) }}
      - condition: "{{ tonight is not none and state_attr(tonight, 'rating') is none }}"
      - domain: mobile_app
        type: notify
        device_id: !input phone
        title: !input question
        message: "{{ states(tonight) }}"
        data:
          tag: "grocery_agent_rate_{{ state_attr(tonight, 'date') }}"
          # Android shows three buttons at most: never again, fine, and a favourite.
          actions:
            - action: "GROCERY_AGENT_RATE_2_{{ state_attr(tonight, 'recipe') }}"
              title: ★★
            - action: "GROCERY_AGENT_RATE_4_{{ state_attr(tonight, 'recipe') }}"
              title: ★★★★
            - action: "GROCERY_AGENT_RATE_5_{{ state_attr(tonight, 'recipe') }}"
              title: ★★★★★
