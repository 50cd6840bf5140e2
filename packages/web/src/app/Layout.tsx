import { Avatar, Burger, Group, Text } from '@mantine/core'
import { parseRouteId } from '@velin/sdk/internal'
import { type ReactNode, useEffect, useRef } from 'react'
import { Link, useLocation, useNavigation, useParams } from 'react-router-dom'
import { Brand } from '../ui/Brand.tsx'
import { Preferences } from '../ui/Preferences.tsx'
import { Announcement } from './Announcement.tsx'
import { Footer } from './Footer.tsx'
import { useFoldingMenu } from './folding-menu.ts'
import { useFollowServer } from './follow-server.ts'
import classes from './Layout.module.css'
import { Menu } from './Menu.tsx'
import { preloadPage } from './preload.ts'
import { useProfile } from './profile.ts'
import { SwitcherButton } from './SwitcherButton.tsx'
import { useAdmin } from './session.ts'
import { useTexts } from './texts.ts'

/** What surrounds every signed-in page. On a narrow screen the menu folds behind a button. */
export function Layout({ children }: { children: ReactNode }): ReactNode {
  const t = useTexts()
  const admin = useAdmin()
  useProfile()
  useFollowServer(parseRouteId(useParams().projectId))
  // Opening that page is Logout, which has to work in an outage too.
  useEffect(() => preloadPage('/login'), [])
  const main = useRef<HTMLElement>(null)
  const { pathname } = useLocation()
  const menu = useFoldingMenu()
  const isLoading = useNavigation().state === 'loading'

  return (
    <div className={classes.layout}>
      <header className={classes.header} data-loading={isLoading || undefined}>
        <button type="button" className={classes.skip} onClick={() => main.current?.focus()}>
          {t.skip}
        </button>
        <Burger
          ref={menu.button}
          className={classes.burger}
          size="sm"
          opened={menu.isOpen}
          aria-label={t.menu}
          aria-expanded={menu.isOpen}
          onClick={() => menu.setOpen(!menu.isOpen)}
        />
        <Link to="/projects" className={classes.brand}>
          <Brand site="Designer" />
        </Link>
        <SwitcherButton />
        <Group gap="sm" ml="auto" wrap="nowrap">
          <Preferences />
          <Group gap={8} wrap="nowrap" visibleFrom="sm">
            <Avatar
              size={28}
              color="accent"
              name={admin?.fullname || admin?.adminname}
              aria-hidden
            />
            <Text fw={550} maw={160} truncate>
              {admin?.adminname}
            </Text>
          </Group>
        </Group>
      </header>
      <nav className={classes.menu} aria-label={t.menu} data-open={menu.isOpen || undefined}>
        <Menu />
      </nav>
      <div className={classes.content} onPointerDown={() => menu.setOpen(false)}>
        <main ref={main} tabIndex={-1}>
          <Announcement key={pathname} />
          {children}
        </main>
        <Footer />
      </div>
    </div>
  )
}
