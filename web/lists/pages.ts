interface Page<Node> {
  nodes: Node[]
  pageInfo: { hasNextPage: boolean; endCursor: string | null }
}

/** The nodes of every page, or of the first pages that hold `enough`. */
export async function readPages<Node>(
  readPage: (after: string | null) => Promise<Page<Node> | null>,
  enough = Infinity,
): Promise<Node[]> {
  const nodes: Node[] = []
  let after: string | null = null
  do {
    const page: Page<Node> | null = await readPage(after)
    nodes.push(...(page?.nodes ?? []))
    after = page?.pageInfo.hasNextPage ? page.pageInfo.endCursor : null
  } while (after !== null && nodes.length < enough)
  return nodes.slice(0, enough)
}
