@rem A brain for Piskvork. Put it beside agent.json, in a project that has evoplay installed.
@node "%~dp0node_modules\evoplay\dist\cli\main.js" engine gomoku "%~dp0agent.json" --protocol gomocup
