- type: Microsoft.Help/diagnostics
  reason: &question It is the question, and the recorded read has only the answer.
  writeOnly: [insights]

- type: Microsoft.Help/simplifiedSolutions
  reason: *question
  writeOnly: [solutionId]

- type: Microsoft.Help/solutions
  reason: *question
  writeOnly: [parameters, triggerCriteria]
