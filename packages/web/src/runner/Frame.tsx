import { ActionIcon, Button, Menu, Stack, Text, Title, VisuallyHidden } from '@mantine/core'
import { IconBuildingFactory2, IconKey, IconLogout, IconUserCircle } from '@tabler/icons-react'
import { messageOf } from '@velin/sdk'
import type { ReactNode } from 'react'
import { Link, useNavigate, useRouteError } from 'react-router-dom'
import { useMessages } from '../i18n/messages.ts'
import { Brand } from '../ui/Brand.tsx'
import { Notice } from '../ui/Notice.tsx'
import { Preferences } from '../ui/Preferences.tsx'
import { useReloadWhenReachable } from '../ui/reload.ts'
import { useTitle } from '../ui/title.ts'
import classes from './runner.module.css'
import { signOut } from './session.ts'
import { useTexts } from './texts.ts'

export function UserMenu({ name }: { name?: string }): ReactNode {
  const t = useTexts()
  const messages = useMessages()
  const navigate = useNavigate()
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" size="lg" aria-label={t.account}>
          <IconUserCircle size={22} stroke={1.6} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {name && <Menu.Label>{name}</Menu.Label>}
        <Menu.Item component={Link} to="/projects" leftSection={<IconBuildingFactory2 size={16} />}>
          {t.projects}
        </Menu.Item>
        <Menu.Item component={Link} to="/password" leftSection={<IconKey size={16} />}>
          {messages.changePassword}
        </Menu.Item>
        <Menu.Item
          leftSection={<IconLogout size={16} />}
          onClick={() => signOut().then(() => navigate('/'))}
        >
          {t.signOut}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  )
}

interface FrameProps {
  /** Stands in place of the brand. */
  heading?: ReactNode
  tabs?: ReactNode
  tone?: ReactNode
  menu?: ReactNode
  /** Under the header, and always in sight. */
  banners?: ReactNode
  /** Leaves out what nobody needs on a wall. */
  isWall?: boolean
  children: ReactNode
}

/** The whole screen: a header that stays, and a page that scrolls under it. */
export function Frame(props: FrameProps): ReactNode {
  const { heading, tabs, tone, menu, banners, isWall, children } = props
  return (
    <div className={classes.frame} data-wall={isWall || undefined}>
      <header className={classes.header}>
        {heading ?? <Brand site="Runner" />}
        {tabs}
        <div className={classes.controls}>
          {tone}
          {!isWall && <Preferences />}
          {menu}
        </div>
      </header>
      {banners}
      <main className={classes.main}>{children}</main>
    </div>
  )
}

/** A page's title, in the tab's name too. A `hidden` one is there for screen readers alone. */
export function PageTitle({ children, hidden }: { children: string; hidden?: boolean }): ReactNode {
  useTitle(children)
  const title = <Title order={1}>{children}</Title>
  return hidden ? <VisuallyHidden component="div">{title}</VisuallyHidden> : title
}

/** A narrow page in the middle of the screen. */
export function Sheet({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack className={classes.sheet}>
      <PageTitle>{title}</PageTitle>
      {children}
    </Stack>
  )
}

/** A page that failed to draw. */
export function Crash(): ReactNode {
  const t = useTexts()
  useReloadWhenReachable()
  return (
    <Frame>
      <Sheet title={t.cannotShow}>
        <Notice tone="error">{messageOf(useRouteError())}</Notice>
        <Text>{t.triesAgain}</Text>
        <Button onClick={() => location.reload()}>{t.reload}</Button>
      </Sheet>
    </Frame>
  )
}
