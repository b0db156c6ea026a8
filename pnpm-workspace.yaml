packages:
  - packages/*
  - apps/*
  - apps/web/parts/*
  - bench
  - bench/peers
  - examples

# Every binary we use ships inside its package, so no install script has to run.
ignoreScripts: true
