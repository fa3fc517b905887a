extends:
  - recommended-strict
telemetry: off
rules:
  # The socket answers 101, and the probes take no input to refuse.
  operation-2xx-response: off
  operation-4xx-response: off
  # A schema keeps its name when only a merged or nullable copy of it is referred to.
  no-unused-components: off
