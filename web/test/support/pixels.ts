import type { Page } from 'playwright-core'

/** Has the browser decode a screenshot into red, green, blue and alpha. */
export const pixelsOf = (page: Page, png: Buffer) =>
  page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]))
      const { width, height } = image
      const canvas = new OffscreenCanvas(width, height).getContext(
        '2d',
      ) as OffscreenCanvasRenderingContext2D
      canvas.drawImage(image, 0, 0)
      return { pixels: canvas.getImageData(0, 0, width, height).data, width, height }
    },
    [...png],
  )
