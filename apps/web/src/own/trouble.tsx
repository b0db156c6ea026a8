import { isOwn } from '@playground/backstage/games';
import { ownGame } from '@playground/backstage/library';
import { Button, linkTo, Page, route } from '@playground/kit/shell';
import { messageOf } from '@playground/kit/words';
import type { JSX } from 'preact';
import { ChooseGame } from './own-games';

/** In place of a page that cannot be shown, with the way on that suits the cause. */
export function Trouble({ error, onRetry }: { error: Error; onRetry(): void }): JSX.Element {
  const spec = route.value.query.get('game') ?? '';
  const isMissing = isOwn(spec) && !ownGame(spec);
  const areRulesWrong = ownGame(spec) !== undefined && error.name === 'RulesError';
  const isLinkWrong = error.name === 'InputError';
  return (
    <Page
      title={
        areRulesWrong
          ? 'These rules have a fault'
          : isLinkWrong
            ? 'This link does not work'
            : 'Something went wrong'
      }
      lede={messageOf(error)}
    >
      <div class="row">
        {isMissing && <ChooseGame primary />}
        {areRulesWrong && (
          <Button primary icon="eye" href={linkTo('game', { game: spec })}>
            Show the line of play
          </Button>
        )}
        {!areRulesWrong && !isLinkWrong && (
          <Button primary icon="restart" onClick={onRetry}>
            Try again
          </Button>
        )}
        <Button primary={isLinkWrong && !isMissing} icon="play" href="#/games">
          Choose a game
        </Button>
      </div>
    </Page>
  );
}
