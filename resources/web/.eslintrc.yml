root: true
extends: eslint:recommended
env: { browser: true, es6: true }
# Old phones understand no more than this.
parserOptions: { ecmaVersion: 2018 }
rules:
  # The files share one scope, which tsc checks.
  no-undef: off
  no-unused-vars: [error, { vars: local }]
  no-irregular-whitespace: [error, { skipTemplates: true }]
  eqeqeq: error
  no-var: error
  prefer-const: error
  semi: error
  quotes: [error, double]
  indent: [error, 4]
  max-len: [error, { code: 140, ignoreComments: true }]
  # Names and words must stay text.
  no-restricted-properties: [error, { property: innerHTML }, { property: outerHTML }, { property: insertAdjacentHTML }]
