import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import ts from 'typescript-eslint'

// Imports run one way: a folder may use only the layers below its own.
const layers = [
  ['cli'],
  ['app'],
  ['graphql', 'http'],
  ['play'],
  ['store', 'live', 'words'],
  ['signals'],
  ['rules'],
]

// HTML's own, and the props of our components.
const TEXT_ATTRIBUTES = [
  ...['alt', 'aria-description', 'aria-label', 'aria-valuetext', 'placeholder', 'title'],
  ...['cancel-label', 'confirm-label', 'label', 'legend', 'next-label', 'question'],
]

const forbidImports = (files, regex, message) => ({
  files,
  ignores: ['**/test/**'],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
})

const layerRules = layers.flatMap((layer, depth) =>
  layer.map((name) => {
    const above = [
      'web',
      ...(name === 'cli' ? [] : ['terminal']),
      ...layers.slice(0, depth).flat(),
    ].join('|')
    const packages = name === 'rules' ? '^[^.]|' : ''
    return forbidImports(
      [`api/${name}/**`, `api/${name}.ts`],
      `${packages}^(\\.\\./)+(${above})(/|\\.js$)${name === 'app' ? '|^\\./(cli|terminal)/' : ''}`,
      'Imports run one way; see docs/architecture.md.',
    )
  }),
)

// The terminal has a play/ of its own, so its imports are told apart by how far up they go.
const terminalRules = ['*', '*/*', '*/*/*'].map((files, depth) =>
  forbidImports(
    [`api/terminal/${files}.ts`],
    `^(\\.\\./){${depth + 1}}`,
    'The terminal is a client of the API, and knows only the schema.',
  ),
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
  {
    files: ['web/**/*.vue'],
    rules: {
      'vue/no-bare-strings-in-template': ['error', { attributes: { '/.+/': TEXT_ATTRIBUTES } }],
      // The rule above does not look into expressions.
      'vue/no-restricted-syntax': [
        'error',
        ...[
          'Literal[value=/^[A-Z][a-z]|[a-z] [a-z]/]',
          'TemplateElement[value.raw=/^[A-Z][a-z]|[a-z] | [a-z]/]',
        ].map((words) => ({
          selector: `VExpressionContainer ${words}`,
          message: 'Words belong in web/locales.',
        })),
      ],
    },
  },
  layerRules,
  terminalRules,
  forbidImports(['web/**'], '^(\\.\\./)+api/', 'The client knows only the schema.'),
  forbidImports(['web/**/*.vue'], '^@urql/|^(\\.\\./)+api/', 'Only composables talk to urql.'),
  {
    files: ['web/lists/authoring/judging.ts', 'web/practice/judging.ts'],
    rules: { 'no-restricted-imports': 'off' },
  },
)
