# Our own assessment against Home Assistant's integration quality scale. The scale rates core integrations only.
rules:
  # Bronze
  action-setup: done
  appropriate-polling: done
  brands: done
  common-modules:
    status: done
    comment: The household publishes a snapshot to the entities, in the place of a coordinator.
  config-flow-test-coverage: done
  config-flow: done
  dependency-transparency:
    status: done
    comment: The shops' clients are part of the integration, since no library limits itself to filling a cart.
  docs-actions: done
  docs-conditions:
    status: exempt
    comment: There are no conditions.
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers:
    status: exempt
    comment: There are no triggers. Automations use the event entities.
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data: done
  test-before-configure: done
  test-before-setup:
    status: done
    comment: Set-up reads the files and the store. A shop or model that is down must not stop the household.
  unique-config-entry: done

  # Silver
  action-exceptions: done
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable:
    status: exempt
    comment: The entities show the household's own state. A shop that is down shows in the plan's status.
  integration-owner: done
  log-when-unavailable: done
  parallel-updates: done
  reauthentication-flow:
    status: done
    comment: Logins belong to subentries, so a lapsed one raises a repair and is renewed by reconfiguring.
  test-coverage: done

  # Gold
  devices: done
  diagnostics: done
  discovery-update-info:
    status: exempt
    comment: There is nothing on the network to discover.
  discovery:
    status: exempt
    comment: There is nothing on the network to discover.
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices:
    status: exempt
    comment: There are no devices. The README lists the shops.
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices:
    status: exempt
    comment: There is one device.
  entity-category: done
  entity-device-class: done
  entity-disabled-by-default:
    status: exempt
    comment: No entity is noisy or rarely of use.
  entity-translations: done
  exception-translations: done
  icon-translations: done
  reconfiguration-flow:
    status: done
    comment: Each shop and model can be reconfigured. The household's own settings are options.
  repair-issues: done
  stale-devices:
    status: exempt
    comment: There is one device.

  # Platinum
  async-dependency: done
  inject-websession:
    status: done
    comment: Recipe import alone has its own connector, whose resolver refuses private addresses.
  strict-typing: done
