// The libraries that the benchmarks race against are large, so only what uses or type-checks them installs them.
import { installPeers } from './workspace.js';

installPeers();
