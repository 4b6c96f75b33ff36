extends:
  - recommended-strict

telemetry: off

rules:
  # The package states no licence.
  info-license: off
  info-license-strict: off
  operation-description: error
  operation-tag-defined: error
  parameter-description: error
  tag-description: error
