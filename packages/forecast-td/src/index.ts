export { tableForecaster } from './tables/forecaster';
export { type GeneralLayout, type GeneralModel, emptyGeneralModel } from './tables/layout';
