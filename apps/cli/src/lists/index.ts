// Written from games.json and methods.json by every npm command. Edit that, not this.
export const GAME_NAMES = ["dice-overflow","tic-tac-toe","othello","connect-four","pawns","gomoku","check"];
export const METHOD_NAMES = ["feature-td","mlp-de","neat","cppn","hyperneat","ga"];
