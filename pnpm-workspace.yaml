packages:
  - packages/*
  - apps/*
  - bench
  - examples

# Every binary we use ships inside its package, so no install script has to run.
ignoreScripts: true
