export { type TrainOptions, type TrainProgress, type TrainResult, train } from './train';
