/** Over plain HTTP there is no `navigator.clipboard`, and only a selection can be copied. */
function copySelection(text: string, button: HTMLElement): boolean {
  const field = Object.assign(document.createElement('textarea'), {
    value: text,
    readOnly: true,
    className: 'visually-hidden',
  })
  // VueUse puts it in the body, where an open dialog keeps it from being selected.
  button.after(field)
  field.select()
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  const isCopied = document.execCommand('copy')
  field.remove()
  button.focus()
  return isCopied
}

/** Copies on a press of this button, and says whether the browser allowed it. */
export async function copyText(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text)
    return true
  } catch {
    return copySelection(text, button)
  }
}
