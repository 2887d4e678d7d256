blueprint:
  name: Plan the week and ask on a phone
  description: >-
    Proposes next week's dinners and groceries, and sends the proposal to a phone with Confirm and Cancel buttons.
    The cart is filled only after Confirm. If nobody answers, there is one reminder. The notification goes
    away once someone has answered, wherever they did.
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
      default: thu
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
      default: "09:00:00"
      selector:
        time:
    reminder_time:
      name: Reminder
      description: The time, later on the same day, to ask once more.
      default: "19:00:00"
      selector:
        time:
    title:
      name: Title
      default: Next week's dinners
      selector:
        text:
    confirm_label:
      name: Confirm button
      default: Confirm
      selector:
        text:
    cancel_label:
      name: Cancel button
      default: Cancel
      selector:
        text:
    check_label:
      name: Cupboard
      description: Stands before the foods that are not bought, since they are probably at home.
      default: Check the cupboard
      selector:
        text:

# Nothing waits: a button names its plan and revision, so it still works after a restart.
mode: parallel

variables:
  confirm_label: !input confirm_label
  cancel_label: !input cancel_label
  check_label: !input check_label

triggers:
  - id: plan
    trigger: time
    at: !input time
    weekday: !input weekday
  - id: remind
    trigger: time
    at: !input reminder_time
    weekday: !input weekday
  - id: answer
    trigger: event
    event_type: mobile_app_notification_action
  - id: settled
    trigger: template
    value_template: >-
      {{ integration_entities('grocery_agent') | select('is_state', ['filled', 'idle']) | list | count > 0 }}

conditions:
  - "{{ trigger.id != 'answer' or trigger.event.data.action is match('GROCERY_AGENT_(CONFIRM|CANCEL)_') }}"

actions:
  - choose:
      - conditions: "{{ trigger.id == 'answer' }}"
        sequence:
          - variables:
              answer: "{{ trigger.event.data.action.split('_') }}"
          - action: grocery_agent.get_plan
            data:
              start: "{{ answer[3] }}"
            response_variable: plan
          # A plan that changed meanwhile is sent again below.
          - if: "{{ plan.revision == answer[4] | int }}"
            then:
              - action: "grocery_agent.{{ answer[2] | lower }}_plan"
                data:
                  start: "{{ answer[3] }}"
                  revision: "{{ answer[4] }}"
                response_variable: plan
      # Someone may have answered on the tablet or another phone. A leftover Cancel button would empty their cart.
      - conditions: "{{ trigger.id == 'settled' }}"
        sequence:
          - domain: mobile_app
            type: notify
            device_id: !input phone
            message: clear_notification
            data:
              tag: grocery_agent_plan
          - stop: The plan needs no answer any more.
      - conditions: "{{ trigger.id == 'remind' }}"
        sequence:
          - action: grocery_agent.get_plan
            response_variable: plan
    default:
      - action: grocery_agent.plan_week
        data:
          review: true
        response_variable: plan
  # An incomplete plan comes back with what failed, and Confirm tries that again.
  - condition: "{{ plan.status in ['proposed', 'incomplete'] }}"
  - domain: mobile_app
    type: notify
    device_id: !input phone
    title: !input title
    # A phone cuts a long message off, so what went wrong takes the dinners' place.
    message: >-
      {% set failed = plan['items'] | selectattr('status', 'eq', 'failed') | map(attribute='name') | list -%}
      {% for dinner in plan.dinners if not failed %}• {{ dinner.title }}{{ '\n' }}{% endfor -%}
      {% if failed %}⚠ {{ failed | join(', ') | truncate(80, end='…') }}{{ '\n' }}{% endif -%}
      🛒 {{ plan['items'] | count }}{{ ' · %.2f' | format(plan.total) if plan.total is not none }}
      {%- if plan.check %}{{ '\n' }}{{ check_label }}: {{ plan.check | map(attribute='name') | join(', ') }}{% endif %}
      {%- for note in plan.notes %}{{ '\n' }}{{ note }}{% endfor %}
    data:
      tag: grocery_agent_plan
      actions:
        - action: "GROCERY_AGENT_CONFIRM_{{ plan.start }}_{{ plan.revision }}"
          title: "{{ confirm_label }}"
        - action: "GROCERY_AGENT_CANCEL_{{ plan.start }}_{{ plan.revision }}"
          title: "{{ cancel_label }}"
