# A team on the standard library. Two of the variants are wrong on purpose.
name: relay
baseline: relay
handles: [team]
traits: {shape: pipeline}
variants:
  selector: {traits: {shape: group-chat}}
  alone: {}
  all-tools: {}
