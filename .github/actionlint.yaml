paths:
  .github/workflows/chaos.yml:
    ignore:
      # GitHub added these to the job context in April 2026, and actionlint 1.7 doesn't know them.
      - property "workflow_(repository|sha)" is not defined
