// Compilers and linters end too soon to repay inlining. NODE_OPTIONS does not take this flag.
process.getBuiltinModule('node:v8').setFlagsFromString('--no-turbo-inlining');
