import { copy } from './json';
import type { Config, Plugin, PluginData, State } from './types';

/** Runs the plugins that a game brings, around one action at a time. */
export class Plugins {
  /** By name, for the action in hand. */
  apis: Record<string, unknown> = {};
  /** The names of those that have looked at their own data. Any other's data cannot affect the game. */
  readonly readers = new Set<string>();
  private data: PluginData = {};
  private initial: PluginData = {};

  constructor(
    private readonly game: Config,
    readonly list: Plugin[],
  ) {}

  setUp({ G, ctx }: State): PluginData {
    const { game } = this;
    this.initial = Object.fromEntries(
      this.list.map((plugin) => [plugin.name, { data: plugin.setup ? plugin.setup({ G, ctx, game }) : {} }]),
    );
    return this.initial;
  }

  /** Plugins change their data in place, so they get a copy. */
  open(state: State, playerID: string | undefined): void {
    this.data = copy({ ...this.initial, ...state.plugins });
    this.apis = {};
    for (const plugin of this.list)
      if (plugin.api) this.apis[plugin.name] = plugin.api(this.given(plugin, state, { playerID }));
  }

  /** The state with the plugins' new data, or nothing if one of them declares the action invalid. */
  close(after: State): State | undefined {
    let state = after;
    for (const plugin of this.list.toReversed()) {
      const api = this.apis[plugin.name];
      if (plugin.flush) {
        this.data[plugin.name] = { data: plugin.flush(this.given(plugin, state, { api })) };
      } else if (plugin.dangerouslyFlushRawState) {
        this.readers.add(plugin.name);
        const raw = { ...state, plugins: this.data };
        state = plugin.dangerouslyFlushRawState(this.given(plugin, state, { api, state: raw }));
        this.data = state.plugins as PluginData;
      }
    }
    if (this.list.some((plugin) => plugin.isInvalid?.(this.given(plugin, state, {})))) return undefined;
    return { G: state.G, ctx: state.ctx, plugins: this.data };
  }

  /** The data that can affect the game, which is all that a position needs. */
  kept(plugins: PluginData | undefined): PluginData | undefined {
    const names = this.list
      .map(({ name }) => name)
      .filter((name) => this.readers.has(name) && plugins?.[name]);
    if (names.length === 0) return undefined;
    return Object.fromEntries(names.map((name) => [name, { data: plugins?.[name].data }]));
  }

  private given({ name }: Plugin, { G, ctx }: State, more: object): object {
    const { game, readers, data } = this;
    if (readers.has(name)) return { G, ctx, game, data: data[name].data, ...more };
    return {
      G,
      ctx,
      game,
      ...more,
      get data() {
        readers.add(name);
        return data[name].data;
      },
    };
  }
}
