import { resolve } from 'node:path';
import { readSettings, setting } from '@x/core';
import type { Command } from 'commander';
import { jsonOption, numberOption } from '../options';
import { print } from '../terminal';

/** A browser keeps a site's agents and runs by its port, so the default never changes. */
const SETTINGS = { port: setting.integer(8420, 0, 65_535, 'Port') };

interface WebFlags {
  agent?: string;
  out?: string;
  port?: number;
  json?: boolean;
}

async function runWeb(game: string | undefined, { json, agent, out, ...flags }: WebFlags): Promise<void> {
  const { port } = readSettings('web', SETTINGS, flags);
  const { publish, serve } = await import('../site');
  if (out !== undefined) {
    await publish({ game, agent }, out);
    const text = `The site is in ${out}\nPut that folder on any static host. A browser will not run it straight from a disk.`;
    return print(json, { folder: resolve(out) }, text);
  }
  const served = await serve({ game, agent }, port);
  const reloading = game === undefined ? '' : 'It reloads when the rules or the agent are saved. ';
  print(json, served, `The playground is at ${served.url}\n${reloading}Ctrl-C stops the server.`);
  // The server runs until the process is stopped.
  await new Promise(() => undefined);
}

export function addWebCommand(program: Command): void {
  program
    .command('web')
    .description('serve the playground on localhost, or write it as a static site')
    .argument('[game]', 'open on this game, which may be a module of your own')
    .option('--agent <file>', 'the agent file to play against')
    .option('--out <dir>', 'write a static site there, and serve nothing')
    .addOption(
      numberOption('--port <n>', `port; 0 takes any free one (default: ${SETTINGS.port.initial})`).conflicts(
        'out',
      ),
    )
    .addOption(jsonOption())
    .action(runWeb);
}
