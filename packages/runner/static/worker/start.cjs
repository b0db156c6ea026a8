// Piscina loads a thread's file by `require`, and Node 20 aborts the process if a thread is ended while it
// requires an ES module. An `import` is safe to break off, and piscina awaits these.
const loading = import('./index.js');

exports.workOn = loading.then(({ workOn }) => workOn);
exports.findHang = loading.then(({ findHang }) => findHang);
