import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import ts from 'typescript-eslint'

// Imports run one way: a folder may use only the layers below its own.
const layers = [
  ['cli'],
  ['app', 'terminal'],
  ['graphql', 'http'],
  ['play'],
  ['store', 'live', 'words'],
  ['rules'],
]

const forbidImports = (files, regex, message) => ({
  files,
  ignores: ['**/test/**'],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
})

const layerRules = layers.flatMap((layer, depth) =>
  layer.map((name) => {
    const above = ['web', ...layers.slice(0, depth).flat()].join('|')
    const packages = name === 'rules' ? '^[^.]|' : ''
    return forbidImports(
      [`api/${name}/**`, `api/${name}.ts`],
      `${packages}^(\\.\\./)+(${above})(/|\\.js$)${name === 'app' ? '|^\\./cli/' : ''}`,
      'Imports run one way; see docs/architecture.md.',
    )
  }),
)

export default defineConfig(
  globalIgnores(['dist', '.tap', '**/generated']),
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/essential'],
  {
    files: ['**/*.ts', '**/*.vue'],
    ignores: ['**/test/**'],
    extends: [ts.configs.strictTypeCheckedOnly],
    languageOptions: {
      parserOptions: { projectService: true, parser: ts.parser, extraFileExtensions: ['.vue'] },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // Words are normalised first, so that a code point is a letter.
      '@typescript-eslint/no-misused-spread': 'off',
    },
  },
  // The base settings of typescript-eslint would take the parser away from single-file components.
  vue.configs['flat/base'],
  // The type checker finds undefined names, and knows each side's globals.
  { files: ['**/*.vue', 'api/**/*.js'], rules: { 'no-undef': 'off' } },
  layerRules,
  forbidImports(['web/**'], '^(\\.\\./)+api/', 'The client knows only the schema.'),
  forbidImports(
    ['web/components/**', 'web/pages/**'],
    '^@urql/|^(\\.\\./)+api/',
    'Only composables talk to urql.',
  ),
)
