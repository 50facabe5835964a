telemetry: off
extends: [recommended-strict]
apis:
  quadrille:
    root: openapi/openapi.json
rules:
  # The probes take no input, so they have no 4xx of their own.
  operation-4xx-response: off
