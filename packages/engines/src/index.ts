export { serveEngine } from './serve/serve-engine';
