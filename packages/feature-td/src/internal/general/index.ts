// An entry of its own keeps this in a file of its own, which a page for two players and no chance need not fetch.
export { tableForecaster } from '../../general/forecaster';
export { emptyGeneralModel } from '../../general/layout';
