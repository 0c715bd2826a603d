# Made by `evade`, with {{{flags}}}.
name: "{{{title}}}"
uuid: {{uuid}}
source: "{{{contest}}}"
license: unknown
limits:
  memory: {{memory}}
validator_flags: case_sensitive
