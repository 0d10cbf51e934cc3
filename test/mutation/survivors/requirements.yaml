"It keeps CEL within its cost limit, and matters only for lists of over a hundred values":
  - 'requirements_contradict: drop value_count <= 250 (ffc4.0)'
  - 'min-values-above-distinct-values: drop not(all(value_count <= 250, value_count * sum(.requirements, true, 1) <= 1000)) (bfcf.0)'
  - 'min-values-above-distinct-values: drop value_count <= 250 (ef6a.0)'
  - 'min-values-above-distinct-values: drop value_count * sum(.requirements, true, 1) <= 1000 (ef6a.1)'
  - 'min-values-above-distinct-values: drop sum(requirement.values, true, 1) <= 100 (1f40.2)'
  - 'is_small: drop value_count * sum(.requirements, requirement.minValues > 1, 1) * 2 <= 250 (aecf.0)'

"It spares the count for requirements with no minimum, which no list falls short of":
  - 'min-values-above-distinct-values: drop requirement.minValues > 1 (7202.0)'

"An In that lacks the template's label is also found by weighing each of its values":
  - 'rejects_name: drop all(requirement.operator == "In", not(some(requirement.values, value == lookup(… (3c47.0)'

"A requirement without a key is no valid object":
  - 'min-values-on-custom-label: drop is(requirement.key) (60e3.1)'
