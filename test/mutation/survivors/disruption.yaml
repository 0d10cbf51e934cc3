"A search for a dash spares three long patterns, which each need one":
  - 'budget-schedule-invalid: drop budget.schedule contains "-" (24c5.0)'

"Keeps a gap for both reasons to one finding, and changes no verdict":
  - 'budget-windows-leave-gap: drop all(some(orElse(.budgets, [{"nodes":"10%"}]), is(budget.schedule)), native(orEl… (cecb.0)'

"Spares the walk over the week: without a schedule, a plainer rule has the fault":
  - 'budget-window-never-opens: drop some(orElse(.budgets, [{"nodes":"10%"}]), is(budget.schedule)) (2472.0)'
  - 'budget-windows-leave-gap: drop some(orElse(.budgets, [{"nodes":"10%"}]), is(budget.schedule)) (c207.0)'
  - 'budget-windows-leave-gap: drop some(orElse(.budgets, [{"nodes":"10%"}]), is(budget.schedule)) (d5a4.1)'
