// For tools that cannot read single-file components. vue-tsc finds each one's real type.
declare module '*.vue' {
  const component: import('vue').DefineComponent
  export default component
}
