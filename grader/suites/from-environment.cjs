// Under the ordinary jest command, `#grader` is what the test environment has opened.
module.exports = globalThis.grader;
