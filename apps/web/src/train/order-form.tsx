import { boardOf, fullSpec, isOwn, titleOf, variantsOf } from '@playground/backstage/games';
import { fileOf, filesFor, ownGame, readyGame, versionOf } from '@playground/backstage/library';
import type { Order } from '@playground/backstage/tasks';
import { viewer } from '@playground/backstage/worker';
import { Button, Select, useAnswer } from '@playground/kit/shell';
import { counted, messageOf } from '@playground/kit/words';
import { readSettings } from '@x/core';
import { METHODS } from '@x/methods/internal';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { changeDraft, draft, knownOf, problemsOf, RUN_SETTINGS } from './draft';
import { GameOptions, MethodOptions } from './options';
import { SettingFields } from './setting-fields';

const tryMethods = async (game: string): Promise<{ initial: string; refusals: Record<string, string> }> =>
  viewer.call('tryMethods', [(await readyGame(game)).source]);

/** The first of a method's settings that a message speaks of. */
const settingIn = (message: string, method: string): string | undefined =>
  message
    .match(/\w+(?==| must| is more| cannot| needs)/g)
    ?.find((word) => Object.hasOwn(METHODS[method].settings, word));

export function OrderForm({ onStart }: { onStart(order: Order, from?: Blob): Promise<void> }): JSX.Element {
  const values = draft.current.value;
  const game = fullSpec(isOwn(values.game) && !ownGame(values.game) ? 'dice-overflow' : values.game);
  const tried = useAnswer(versionOf(game), () => tryMethods(game));
  const { initial = Object.keys(METHODS)[0], refusals = {} } = tried.value ?? {};
  const isOpen = (name: string): boolean => !refusals[name] || settingIn(refusals[name], name) !== undefined;
  const method =
    values.method && Object.hasOwn(METHODS, values.method) && isOpen(values.method) ? values.method : initial;
  const { settings: shape, transfers } = METHODS[method];
  const [run, typed] = [knownOf(RUN_SETTINGS, values.run), knownOf(shape, values.byMethod[method])];
  const origins = filesFor(game).filter(
    (agent) => agent.method === method && (transfers || fullSpec(agent.game) === game),
  );
  const from = origins.find(({ id }) => id === values.from);

  const form = useRef<HTMLFormElement>(null);
  const [attempt, setAttempt] = useState<{ values: object; isStarting?: boolean; refusal?: string }>();
  const refusal = attempt?.values === values ? attempt.refusal : undefined;
  const blamed = refusal && settingIn(refusal, method);
  const problems = attempt
    ? { ...problemsOf(RUN_SETTINGS, run), ...problemsOf(shape, typed), ...(blamed && { [blamed]: refusal }) }
    : {};
  const wrong = Object.keys(problems).length;
  useLayoutEffect(() => {
    const field = form.current?.querySelector<HTMLElement>('[data-wrong=true] :is(input, select)');
    field?.closest('details')?.setAttribute('open', '');
    field?.focus();
  }, [attempt]);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const isSound =
      Object.keys({ ...problemsOf(RUN_SETTINGS, run), ...problemsOf(shape, typed) }).length === 0;
    setAttempt({ values, isStarting: isSound });
    if (!isSound) return;
    try {
      const order = {
        game,
        method,
        settings: typed,
        from: from?.name,
        ...readSettings('train', RUN_SETTINGS, run),
      };
      await onStart(order, from && (await fileOf(from)));
    } catch (error) {
      setAttempt({ values, refusal: messageOf(error) });
    }
  }

  const problem =
    wrong > 0
      ? `Mend ${counted(wrong, 'setting')}: ${Object.keys(problems).join(', ')}.`
      : (refusal ?? (tried.error ? messageOf(tried.error) : undefined));
  const changed = Object.keys({ ...run, ...typed }).length + Number(Boolean(from));
  return (
    <form ref={form} class="order" onSubmit={submit}>
      <GameOptions game={game} />
      <MethodOptions method={method} refusals={refusals} isOpen={isOpen} />
      <details class="card">
        <summary>
          <span>Settings</span> {changed > 0 && <small class="quiet">{changed} changed</small>}
        </summary>
        <div class="fields">
          {Object.keys(variantsOf(game)).length > 1 && (
            <label class="field">
              board
              <Select
                value={game}
                options={Object.entries(variantsOf(game))}
                onChange={(spec) => changeDraft({ game: spec })}
              />
            </label>
          )}
          <label class="field">
            start from
            <Select
              value={from?.id ?? ''}
              options={[
                ['', 'Nothing'],
                ...origins.map(
                  ({ id, name, game: own }) => [id, [name, boardOf(own)].filter(Boolean).join(': ')] as const,
                ),
              ]}
              onChange={(id) => changeDraft({ from: id })}
            />
          </label>
          <SettingFields
            shape={RUN_SETTINGS}
            typed={run}
            problems={problems}
            onChange={(next) => changeDraft({ run: next })}
          />
        </div>
        <div class="fields">
          <SettingFields
            shape={shape}
            typed={typed}
            problems={problems}
            onChange={(next) => changeDraft({ byMethod: { ...values.byMethod, [method]: next } })}
          />
        </div>
        <Button
          icon="restart"
          disabled={changed === 0}
          onClick={() =>
            changeDraft({ from: undefined, run: {}, byMethod: { ...values.byMethod, [method]: {} } })
          }
        >
          Back to the defaults
        </Button>
      </details>
      <div class="launch">
        <Button primary submits icon="play" disabled={attempt?.isStarting || !tried.value}>
          Start training
        </Button>
        {problem ? (
          <p class="problem" role="alert">
            {problem}
          </p>
        ) : (
          <p class="quiet">
            {tried.value ? `${method} on ${titleOf(game)}` : 'Trying the methods on this game…'}
          </p>
        )}
      </div>
    </form>
  );
}
