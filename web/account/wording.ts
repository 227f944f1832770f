import type { ProfileFragment } from '../graphql/generated/operations.js'
import { t, type Values } from '../locales/i18n.js'

/** Enough to tell two players apart, though neither has a name. */
export const describePlayer = ({ name, stats }: ProfileFragment): Values => ({
  name: name ?? t('account.signIn.noName'),
  wins: t('common.count.wins', { count: stats.wins }),
  losses: t('account.signIn.losses', { count: stats.losses }),
})
