packages:
  - packages/*
  - apps/*
  - apps/web/parts/*
  - bench
  - examples

# Every binary we use ships inside its package, so no install script has to run.
ignoreScripts: true
