# Released component names stay. Only the tolerant document refers to these.
openapi.yaml:
  no-unused-components:
    - '#/components/schemas/UnknownEvent'
    - '#/components/schemas/UnknownGame'
    - '#/components/schemas/UnknownLegal'
    - '#/components/schemas/UnknownPastAction'
    - '#/components/schemas/UnknownServerMessage'
    # Only the description of `Prefer` names this one.
    - '#/components/schemas/Acted'
openapi-tolerant.yaml:
  no-unused-components:
    - '#/components/schemas/Acted'
